1 0.5 'quoted |a 25 13 Topic1x1 слово3 Topic1x1 0 |b:0.5 x:1.781 y:0 |alt	more
1 'quoted |a Topic1x0 Topic1x1 26 w5 a_rather_long_feature_name3 a_rather_long_feature_name28 |body x:.86 y:0 | colour:red  plain |c :3 :.66
-1 tag|a слово5 w15 w9 Topic4x1 Topic4x2 20 |body x:2 y:0 |d
1 'quoted |a w25 слово17 a_rather_long_feature_name14 Topic3x1 Topic3x0 слово20 |b x:1.367 y:1.472 |c :.00 :-1.262
-1 tag|a 10 w9 Topic2x1 a_rather_long_feature_name15 Topic2x2 3 |b:0.5 x:.04 y:-2.7337781e-01 |d
1 |a a_rather_long_feature_name4 Topic1x2 1 слово28 a_rather_long_feature_name21 Topic1x1 |body x:.98 y:.99 |alt	more
