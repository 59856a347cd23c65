package dev.casewright.logic.puzzle;

/** The operators of the puzzle format. */
public enum Op {
    IS("is"),
    NOT("not"),
    ATTR_EQ("attrEq"),
    ATTR_NE("attrNe"),
    HAS("has"),
    BEFORE("before"),
    OFFSET("offset"),
    APART("apart"),
    DISTINCT("distinct"),
    PAIRS("pairs"),
    EITHER("either"),
    EXACTLY_ONE("exactlyOne"),
    ALL("all"),
    NONE("none"),
    IF_THEN("ifThen");

    private final String label;

    Op(String label) {
        this.label = label;
    }

    /** The name in files and on the command line. */
    public String label() {
        return label;
    }
}
