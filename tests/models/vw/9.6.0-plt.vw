0,1 | x
2 | y
0,1 | x z
2 | y z
