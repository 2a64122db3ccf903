banrye_test(replay USES banrye_replay banrye_problems banrye_run)
