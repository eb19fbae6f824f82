1 |a x y |b z
-1 |a y |b w:2
0.5 |a x |b w
