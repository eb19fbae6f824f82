1 | x
-1 | y
1 | x z
-1 | y z
