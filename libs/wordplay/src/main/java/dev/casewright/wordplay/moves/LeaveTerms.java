package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;

/** The terms whose sum is a leave's value: one for each tile, one for each pair of tiles, and one for its mix. */
public final class LeaveTerms {
    public static final int MOST_TILES = 6;

    private static final String TILES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";
    private static final int KINDS = TILES.length();
    private static final int BLANK = KINDS - 1;
    private static final String VOWELS = "AEIOU";

    public static final int FIRST_PAIR = KINDS;
    public static final int FIRST_MIX = FIRST_PAIR + triangle(KINDS);
    public static final int COUNT = FIRST_MIX + triangle(MOST_TILES + 1) - 1;

    private LeaveTerms() {}

    /** The leave's terms by number. A term that applies twice is there twice, as the pair AE is in AEE. */
    public static int[] of(Rack leave) {
        int size = leave.size();
        if (size > MOST_TILES) {
            throw new IllegalArgumentException("a leave has at most six tiles: " + leave);
        }
        int[] terms = new int[triangle(size) + (size > leave.count(Tiles.BLANK) ? 1 : 0)];
        int next = size;
        int vowels = 0;
        int letters = 0;
        for (int i = 0; i < size; i++) {
            int tile = leave.tile(i) == Tiles.BLANK ? BLANK : leave.tile(i) - 'A';
            terms[i] = tile;
            for (int earlier = 0; earlier < i; earlier++) {
                terms[next++] = pair(terms[earlier], tile);
            }
            vowels += VOWELS.indexOf(leave.tile(i)) < 0 ? 0 : 1;
            letters += tile == BLANK ? 0 : 1;
        }
        if (letters > 0) {
            terms[next] = mix(letters, vowels);
        }
        return terms;
    }

    /** Each term's name, by number: {@code Q}, {@code QU}, or {@code 2v3c} for two vowels with three consonants. */
    public static String[] names() {
        String[] names = new String[COUNT];
        for (int high = 0; high < KINDS; high++) {
            names[high] = String.valueOf(TILES.charAt(high));
            for (int low = 0; low <= high; low++) {
                names[pair(low, high)] = names[low].concat(names[high]);
            }
        }
        for (int letters = 1; letters <= MOST_TILES; letters++) {
            for (int vowels = 0; vowels <= letters; vowels++) {
                char[] name = {Character.forDigit(vowels, 10), 'v', Character.forDigit(letters - vowels, 10), 'c'};
                names[mix(letters, vowels)] = new String(name);
            }
        }
        return names;
    }

    private static int pair(int low, int high) {
        return FIRST_PAIR + triangle(high) + low;
    }

    private static int mix(int letters, int vowels) {
        return FIRST_MIX + triangle(letters) - 1 + vowels;
    }

    private static int triangle(int side) {
        return side * (side + 1) / 2;
    }
}
