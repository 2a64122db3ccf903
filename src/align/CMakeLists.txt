banrye_module(align USES banrye_core)
