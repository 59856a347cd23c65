package dev.casewright.wordplay.tiles;

import java.util.Random;

/** The tiles still to be drawn. The same contents and seed give the same draws on every JDK. */
public final class Bag {
    private final StringBuilder tiles;
    private final Random random;

    public Bag(Rack contents, Random random) {
        this.tiles = new StringBuilder(contents.toString());
        this.random = random;
    }

    public static Bag full(Random random) {
        return new Bag(Rack.ALL, random);
    }

    /** Draws {@code count} tiles, or all that are left if there are fewer. */
    public Rack draw(int count) {
        StringBuilder drawn = new StringBuilder();
        while (drawn.length() < count && size() > 0) {
            int chosen = random.nextInt(size());
            drawn.append(tiles.charAt(chosen));
            tiles.setCharAt(chosen, tiles.charAt(size() - 1));
            tiles.setLength(size() - 1);
        }
        return Rack.of(drawn.toString());
    }

    /** Draws the new tiles before the old ones go in, so that none comes straight back. */
    public Rack exchange(Rack returned) {
        if (returned.size() > size()) {
            throw new IllegalArgumentException("A bag of " + size() + " can't exchange " + returned);
        }
        Rack drawn = draw(returned.size());
        tiles.append(returned);
        return drawn;
    }

    public int size() {
        return tiles.length();
    }
}
