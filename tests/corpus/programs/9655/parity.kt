package boj.silver

fun main() {
    val n = readLine()!!.trim().toInt()
    println(if (n % 2 == 1) "SK" else "CY")
}
