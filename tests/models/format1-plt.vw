1,4 |a Topic4x1 25 Topic1x0 0 Topic1x1 20 Topic4x1 слово3 |b:0.5 x:1.781 y:0 |alt	more
1 'quoted |a Topic1x0 Topic1x1 26 w5 a_rather_long_feature_name3 a_rather_long_feature_name28 |body x:.86 y:0 | colour:red  plain |c :3 :.66
0,4 |a 20 Topic4x1 слово5 w9 w15 Topic0x1 Topic0x2 Topic4x1 |b:0.5 x:.59 y:0 |d
2,3 'quoted |a Topic2x0 Topic3x2 w25 слово17 a_rather_long_feature_name14 Topic2x1 слово20 Topic3x2 |b x:1.472 y:1.0165811e+00 |c :-1.562045491 :-8.3886272e-01 |alt	more
2 'quoted |a a_rather_long_feature_name12 w0 a_rather_long_feature_name13 Topic2x2 15 Topic2x1 |b:0.5 x:-2.7337781e-01 y:-1.929
3,4 tag|a Topic3x2 a_rather_long_feature_name4 слово28 Topic4x0 w27 w9 Topic4x1 Topic3x2 |b x:.97 y:1.2776564e+00 |d
