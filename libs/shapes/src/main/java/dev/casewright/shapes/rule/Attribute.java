package dev.casewright.shapes.rule;

/** A way in which two shapes can be alike. */
enum Attribute {
    COLOUR,
    TYPE,
    CORNERS,
    SHAPE;

    Formula same(int one, int other) {
        return switch (this) {
            case COLOUR -> Facts.sameColour(one, other);
            case TYPE -> Facts.sameType(one, other);
            case CORNERS ->
                Facts.fewerCorners(one, other)
                        .or(Facts.fewerCorners(other, one))
                        .not();
            case SHAPE -> Facts.sameColour(one, other).and(Facts.sameType(one, other));
        };
    }
}
