# Where each rule's examples come from, in percent. What is left of 100 is uniform, and every draw is conditioned on its label.
# Near misses probe a boundary, the wrong attribute, or a count that is off by one.
# sorts: a puzzle shows a fitting row inside this distribution and one outside it, so both vacuous and real cases appear.
s1:
  positives: {one colour: 80}
  negatives: {exactly 3 colours: 40, exactly 2 colours: 40}
s2:
  positives: {one type: 80}
  negatives: {exactly 2 types: 40, exactly 3 types: 20, one colour: 20}
s3:
  positives: {all colours different: 80}
  negatives: {exactly 3 colours: 50, all types different: 30}
s4:
  positives: {exactly 1 green: 50, at least 2 green: 30}
  negatives: {all colours different: 40, at least 1 blue: 40}
s5:
  positives: {ends match in colour: 50, colour pattern abca: 30}
  negatives: {ends match in type: 40, colour pattern abac: 20, colour pattern abbc: 20}
s6:
  positives: {exactly 2 colours: 40, colour pattern aaab: 20, colour pattern abab: 20}
  negatives: {exactly 3 colours: 30, one colour: 25, exactly 2 types: 25}
s7:
  positives: {all types different: 80}
  negatives: {exactly 3 types: 50, all colours different: 30}
s8:
  positives: {exactly 1 triangle: 50, at least 2 triangle: 30}
  negatives: {all types different: 40, at least 1 star: 40}
s9:
  positives: {exactly 2 circle: 50, at least 3 circle: 30}
  negatives: {exactly 1 circle: 50, at least 2 heart: 30}
s10:
  positives: {exactly 2 types: 40, type pattern aaab: 20, type pattern abab: 20}
  negatives: {exactly 3 types: 30, one type: 25, exactly 2 colours: 25}
s11:
  positives: {red circle at 1: 80}
  negatives: {red circle at 2: 20, red circle at 4: 20, blue circle at 1: 20, red square at 1: 20}
s12:
  positives: {rising corners: 80}
  negatives: {non-falling corners: 40, all types different: 40}
s13:
  positives: {exactly 2 colours: 40, ends match in type: 40}
  negatives: {colour pattern abca: 50, mirrored colours: 30}
s14:
  positives: {mirrored colours: 80}
  negatives: {ends match in colour: 40, mirrored types: 40}
s15:
  positives: {exactly 3 colours: 40, colour pattern aabc: 20, colour pattern abca: 20}
  negatives: {exactly 2 colours: 30, all colours different: 30, exactly 3 types: 20}
s16:
  positives: {no neighbours of one colour: 80}
  negatives: {one colour: 40, exactly 2 colours: 40}
s17:
  positives: {mirrored types: 80}
  negatives: {ends match in type: 40, mirrored colours: 40}
s18:
  positives: {exactly 3 types: 40, type pattern aabc: 20, type pattern abca: 20}
  negatives: {exactly 2 types: 30, all types different: 30, exactly 3 colours: 20}
s19:
  positives: {exactly 3 circle: 60, exactly 4 circle: 20}
  negatives: {exactly 2 circle: 50, at least 3 heart: 30}
s20:
  positives: {no neighbours of one type: 50, type pattern abab: 30}
  negatives: {type pattern abbc: 40, no neighbours of one colour: 40}
s21:
  positives: {non-falling corners: 50, rising corners: 15, one type: 15}
  negatives: {all types different: 40, type pattern aabb: 20, type pattern aaab: 20}
s22:
  positives: {ends match in corners: 50, all types different: 30}
  negatives: {ends match in colour: 40, type pattern abac: 20, type pattern abbc: 20}
s23:
  positives: {exactly 2 types: 50, one type: 30}
  negatives: {ends match in corners: 40, type pattern aaab: 20, one colour: 20}
s24:
  positives: {all colours different: 50}
  negatives: {exactly 2 colours: 60, one colour: 40}
  sorts: all colours different
s25:
  positives: {at least 1 red: 40, exactly 0 red: 40}
  negatives: {exactly 1 red: 40, at least 2 red: 40}
  sorts: exactly 0 red
s26:
  positives: {colour pattern abac: 40, type pattern abac: 40}
  negatives: {colour pattern abac: 30, type pattern abac: 30, mirrored types: 20}
s27:
  positives: {colour pattern aabb: 20, colour pattern abab: 20, colour pattern abba: 20, one colour: 20}
  negatives: {colour pattern aabb: 25, type pattern abab: 25, exactly 2 colours: 15, exactly 2 types: 15}
