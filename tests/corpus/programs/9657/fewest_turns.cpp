#include <algorithm>
#include <iostream>
using namespace std;

int turns[1001] = {0, 1, 2, 1};

int main() {
  int n;
  cin >> n;
  for (int i = 4; i <= n; i++) turns[i] = min({turns[i - 1], turns[i - 3], turns[i - 4]}) + 1;
  cout << (turns[n] % 2 ? "SK" : "CY");
}
