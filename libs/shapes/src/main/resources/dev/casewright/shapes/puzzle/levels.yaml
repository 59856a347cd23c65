# How hard each rule is to think of. This is a judgement by a model; no players have been timed.
# 1: all alike, all different, or a colour or type to spot.
1: [s1, s2, s3, s4, s7, s8, s9, s11, s19]
# 2: places to compare, or different values to count.
2: [s5, s6, s10, s13, s14, s15, s16, s17, s18, s20, s26]
# 3: corners, a condition, or pairs of whole shapes.
3: [s12, s21, s22, s23, s24, s25, s27]
