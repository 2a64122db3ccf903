package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	crossed := make([]bool, n+1)
	var window []int
	sum, count := 0, 0
	for i := 2; i <= n; i++ {
		if crossed[i] {
			continue
		}
		for j := i * i; j <= n; j += i {
			crossed[j] = true
		}
		window = append(window, i)
		for sum += i; sum > n; window = window[1:] {
			sum -= window[0]
		}
		if sum == n {
			count++
		}
	}
	fmt.Println(count)
}
