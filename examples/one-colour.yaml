# Rows of shapes for `casewright solve`. A row is four shapes, in words or in short codes.
yes:
  - red circle, red star, red heart, red square
  - blue circle, blue circle, blue star, blue triangle
no:
  - red circle, blue star, blue heart, red square
  - gs ks ps yt
