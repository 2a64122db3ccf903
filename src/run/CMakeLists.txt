banrye_module(run USES banrye_core)
