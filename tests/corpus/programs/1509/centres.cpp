#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  string s;
  cin >> s;
  int n = s.size();
  vector<int> best(n + 1, 2500);
  best[0] = 0;
  for (int mid = 0; mid < 2 * n - 1; mid++) {
    int l = mid / 2, r = l + mid % 2;
    while (l >= 0 && r < n && s[l] == s[r]) {
      best[r + 1] = min(best[r + 1], best[l] + 1);
      l--;
      r++;
    }
  }
  cout << best[n] << endl;
}
