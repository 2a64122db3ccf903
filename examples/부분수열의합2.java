package study.week3;

import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

// 1208번. A solution with one mistake in it, saved as an IDE would save it.
public class 부분수열의합2 {
    static int[] values;

    static void collect(int index, int end, int sum, Map<Integer, Integer> counts) {
        if (index == end) {
            counts.merge(sum, 1, Integer::sum);
            return;
        }
        collect(index + 1, end, sum, counts);
        collect(index + 1, end, sum + values[index], counts);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int target = in.nextInt();
        values = new int[n];
        for (int i = 0; i < n; i++) values[i] = in.nextInt();

        Map<Integer, Integer> left = new HashMap<>();
        Map<Integer, Integer> right = new HashMap<>();
        collect(0, n / 2, 0, left);
        collect(n / 2, n, 0, right);

        long total = 0;
        for (Map.Entry<Integer, Integer> entry : left.entrySet()) {
            total += (long) entry.getValue() * right.getOrDefault(target - entry.getKey(), 0);
        }
        System.out.println(total);
    }
}
