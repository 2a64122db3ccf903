banrye_add_subdirectories(.)
