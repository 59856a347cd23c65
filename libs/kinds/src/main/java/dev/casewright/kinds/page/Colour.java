package dev.casewright.kinds.page;

/** A colour as {@code 0xRRGGBB}. */
public record Colour(int rgb) {
    public static final Colour BLACK = new Colour(0x000000);
    public static final Colour DARK = new Colour(0x333333);
    public static final Colour GREY = new Colour(0x999999);
    public static final Colour PALE = new Colour(0xEEEEEE);
}
