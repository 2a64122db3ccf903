#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<bool> composite(n + 1);
  vector<int> primes;
  for (int i = 2; i * i <= n; i++)
    if (!composite[i])
      for (int j = i * i; j <= n; j += i) composite[j] = true;
  for (int i = 2; i <= n; i++)
    if (!composite[i]) primes.push_back(i);
  int answer = 0, sum = 0, left = 0;
  for (int p : primes) {
    sum += p;
    while (sum > n) sum -= primes[left++];
    if (sum == n) answer++;
  }
  cout << answer << '\n';
}
