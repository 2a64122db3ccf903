# shellcheck shell=bash disable=SC2154
# Right programs, one of which takes half of its time limit, while other work wants every core.

stone_game slow.c '({ while (n == 1000 && clock() < CLOCKS_PER_SEC / 2) {} n % 2; })'
echo "print('SK' if int(input()) % 2 else 'CY')" >right.py
cat >Main.java <<'END'
public class Main {
  public static void main(String[] arguments) throws Exception {
    String line = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
    System.out.println(Integer.parseInt(line) % 2 == 1 ? "SK" : "CY");
  }
}
END

# Each spins for as long as the file is there.
touch busy
for _ in $(seq "$(nproc)"); do
  while [[ -e $PWD/busy ]]; do :; done &
done
for _ in $(rounds 1); do
  for file in right.py Main.java slow.c; do judges 0 $file; done
  [[ $said =~ 0\.[5-9][0-9] ]] || fail "the slow test did not run: $said"
done
rm busy
wait
