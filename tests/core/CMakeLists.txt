banrye_test(core USES banrye_core)
