package dev.casewright.wordplay.words;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * A word list as a minimised GADDAG in one array.
 *
 * <p>A node is a run of arcs, sorted by letter. For each split of a word into a head of at least one letter and a tail,
 * there is a path of the head reversed, the separator, and the tail. With no tail there is no separator.
 */
public final class WordGraph {
    /** The bits of an arc that give the index of its target's first arc, or 0 if it leads nowhere. */
    public static final int TARGET = (1 << 22) - 1;
    /** Set in the last arc of a node. */
    public static final int LAST = 1 << 22;
    /** Set in an arc that completes a word. */
    public static final int ENDS_WORD = 1 << 23;
    /** An arc shifted right by this much is its letter, from 1 to 26, or the separator. */
    public static final int LETTER_SHIFT = 24;

    public static final int SEPARATOR = 0;

    private final int[] arcs;
    private final int root;
    private final int size;
    private final String digest;

    WordGraph(int[] arcs, int root, int size, String digest) {
        this.arcs = arcs;
        this.root = root;
        this.size = size;
        this.digest = digest;
    }

    /** Takes the letters A to Z in either case, and leaves out a word too short or too long for the board. */
    public static WordGraph of(Collection<String> words) {
        return GraphBuilder.build(Words.of(words));
    }

    /** In any letter case. */
    public boolean contains(CharSequence word) {
        int arc = root;
        for (int i = word.length() - 1; i >= 0; i--) {
            int letter = (word.charAt(i) | ' ') - 'a' + 1;
            arc = letter == SEPARATOR ? 0 : arc(arc & TARGET, letter);
        }
        return (arc & ENDS_WORD) != 0;
    }

    /** Shared, so never to be written. */
    public int[] arcs() {
        return arcs;
    }

    /** The index of the first arc of the node where every path begins, or 0 if there are no words. */
    public int root() {
        return root;
    }

    /** The number of words. */
    public int size() {
        return size;
    }

    /** The same for the same words, whatever file they came from. */
    public String digest() {
        return digest;
    }

    /** In capitals, sorted. */
    public List<String> words() {
        List<String> words = new ArrayList<>(size);
        StringBuilder word = new StringBuilder();
        for (int letter = 1; letter <= Words.LETTERS; letter++) {
            word.append(character(letter));
            collect(arc(arc(root, letter) & TARGET, SEPARATOR) & TARGET, word, words);
            word.setLength(0);
        }
        return Collections.unmodifiableList(words);
    }

    private void collect(int node, StringBuilder word, List<String> words) {
        for (int i = node; i != 0; i = next(i)) {
            word.append(character(arcs[i] >>> LETTER_SHIFT));
            if ((arcs[i] & ENDS_WORD) != 0) {
                words.add(word.toString());
            }
            collect(arcs[i] & TARGET, word, words);
            word.setLength(word.length() - 1);
        }
    }

    /** The node's arc for this letter, or 0. */
    private int arc(int node, int letter) {
        for (int i = node; i != 0; i = next(i)) {
            if (arcs[i] >>> LETTER_SHIFT == letter) {
                return arcs[i];
            }
        }
        return 0;
    }

    private int next(int index) {
        return (arcs[index] & LAST) == 0 ? index + 1 : 0;
    }

    private static char character(int letter) {
        return (char) ('A' + letter - 1);
    }
}
