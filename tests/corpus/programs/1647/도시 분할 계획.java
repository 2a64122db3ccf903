import java.io.*;
import java.util.*;

public class Main {
	static class Road implements Comparable<Road> {
		int from, to, cost;

		@Override
		public int compareTo(Road o) {
			return Integer.compare(cost, o.cost);
		}
	}

	static int[] p;
	static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

	static int next() throws IOException {
		in.nextToken();
		return (int) in.nval;
	}

	static int root(int x) {
		return p[x] < 0 ? x : root(p[x]);
	}

	public static void main(String[] args) throws IOException {
		int n = next(), m = next();
		Road[] roads = new Road[m];
		for (int i = 0; i < m; i++) {
			roads[i] = new Road();
			roads[i].from = next();
			roads[i].to = next();
			roads[i].cost = next();
		}
		Arrays.sort(roads);
		p = new int[n + 1];
		Arrays.fill(p, -1);
		long sum = 0;
		int last = 0;
		for (Road r : roads) {
			int a = root(r.from), b = root(r.to);
			if (a == b)
				continue;
			int big = p[a] < p[b] ? a : b, small = a + b - big;
			p[big] += p[small];
			p[small] = big;
			sum += r.cost;
			last = r.cost;
		}
		System.out.println(sum - last);
	}
}
