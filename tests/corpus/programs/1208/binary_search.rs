use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|x| x.parse().unwrap()).collect();
    let (target, values) = (v[1], &v[2..]);
    let sums = |part: &[i32]| {
        let mut all = vec![0];
        for x in part {
            for i in 0..all.len() {
                all.push(all[i] + x);
            }
        }
        all.sort_unstable();
        all
    };
    let (a, b) = values.split_at(values.len() / 2);
    let right = sums(b);
    let mut answer: i64 = if target == 0 { -1 } else { 0 };
    for x in sums(a) {
        answer += (right.partition_point(|y| x + y <= target) - right.partition_point(|y| x + y < target)) as i64;
    }
    println!("{}", answer);
}
