banrye_test(library USES banrye::banrye banrye_core)
