banrye_test(diagnose USES banrye_diagnose)
