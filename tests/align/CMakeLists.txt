banrye_test(align USES banrye_align banrye_problems)
add_dependencies(test_align banrye)
