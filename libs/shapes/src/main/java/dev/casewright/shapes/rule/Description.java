package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Type;

/** Some of the 36 shapes, such as the red ones or the stars: six bits of types for each colour. */
record Description(long bits) {
    static final int EVERY_TYPE = (1 << Pattern.VALUES) - 1;
    static final Description ANY = new Description((1L << (Pattern.VALUES * Pattern.VALUES)) - 1);

    static Description of(Colour colour) {
        return new Description((long) EVERY_TYPE << (colour.number() * Pattern.VALUES));
    }

    static Description of(Type type) {
        return new Description((ANY.bits / EVERY_TYPE) << type.number());
    }

    static Description withCorners(Amount corners) {
        return Type.ALL.stream()
                .filter(type -> corners.allows(type.corners()))
                .map(Description::of)
                .reduce(new Description(0), Description::or);
    }

    Description and(Description other) {
        return new Description(bits & other.bits);
    }

    Description or(Description other) {
        return new Description(bits | other.bits);
    }

    boolean fits(Colour colour, Type type) {
        return (types(colour.number()) >> type.number() & 1) != 0;
    }

    int types(int colour) {
        return (int) (bits >> (colour * Pattern.VALUES)) & EVERY_TYPE;
    }

    /** The types that most colours have here. Only the other colours need telling apart. */
    int usualTypes() {
        int[] votes = new int[EVERY_TYPE + 1];
        int usual = 0;
        for (int colour = 0; colour < Pattern.VALUES; colour++) {
            if (++votes[types(colour)] > votes[usual]) {
                usual = types(colour);
            }
        }
        return usual;
    }
}
