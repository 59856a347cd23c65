package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.words.WordGraph;

/**
 * A GADDAG laid out for searching. Each arc becomes a link that also describes its target, so that a dead end is seen
 * without visiting it: bits 0-26 are the letters that can follow (bit 0 the separator), bits 27-41 the numbers of
 * further letters after which a word can end, and bits 42-63 the index of the target's first link.
 */
final class Links {
    /** Leads nowhere and ends no word. */
    static final long DEAD = 0;

    static final int SEPARATOR = WordGraph.SEPARATOR;

    /** A set of letters has bit 1 for A and bit 26 for Z. */
    static final int ALL_LETTERS = (1 << 27) - 2;

    private static final int LENGTHS_SHIFT = 27;
    private static final long LENGTHS = ((1L << 15) - 1) << LENGTHS_SHIFT;
    private static final long ENDS_WORD = 1L << LENGTHS_SHIFT;
    private static final int TARGET_SHIFT = 42;

    private final long[] links;
    private final long root;

    /** One pass is enough, because a graph is built from its leaves up: every arc leads to an earlier node. */
    Links(WordGraph graph) {
        int[] arcs = graph.arcs();
        links = new long[arcs.length];
        for (int i = 1; i < arcs.length; i++) {
            links[i] =
                    linkTo(arcs[i] & WordGraph.TARGET, arcs) | ((arcs[i] & WordGraph.ENDS_WORD) != 0 ? ENDS_WORD : 0);
        }
        root = linkTo(graph.root(), arcs);
    }

    private long linkTo(int node, int[] arcs) {
        long link = (long) node << TARGET_SHIFT;
        boolean more = node != 0;
        for (int i = node; more; i++) {
            int letter = arcs[i] >>> WordGraph.LETTER_SHIFT;
            link |= 1L << letter | ((links[i] & LENGTHS) << (letter == SEPARATOR ? 0 : 1) & LENGTHS);
            more = (arcs[i] & WordGraph.LAST) == 0;
        }
        return link;
    }

    long root() {
        return root;
    }

    /** The link for a letter (1 to 26) or the separator, or {@link #DEAD}. */
    long follow(long link, int letter) {
        int bit = 1 << letter;
        return ((int) link & bit) == 0
                ? DEAD
                : links[(int) (link >>> TARGET_SHIFT) + Integer.bitCount((int) link & (bit - 1))];
    }

    static int nextLetters(long link) {
        return (int) link & ALL_LETTERS;
    }

    /** Whether a word can end after just so many more letters, from 0 to 14. */
    static boolean endsAfter(long link, int letters) {
        return (link & ENDS_WORD << letters) != 0;
    }

    /** The number, 1 to 26, of the letter that a played tile reads as. */
    static int letterOf(char tile) {
        return tile & 31;
    }
}
