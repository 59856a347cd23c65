package dev.casewright.wordplay.words;

import dev.casewright.input.BadInputException;
import java.util.Arrays;

/**
 * Builds the graph from the leaves up. The paths that share a beginning are sorted by their next letter, each group
 * becomes an arc, and a node that has been made before is used again, so the unminimised trie never exists.
 *
 * <p>A path is an int: the word's number and, in the lowest four bits, the index of the last letter of its head. While
 * paths are being sorted, the highest bits hold their next letter.
 */
final class GraphBuilder {
    private static final int SPLIT_BITS = 4;
    private static final int KEY_SHIFT = 26;
    private static final int PATH = (1 << KEY_SHIFT) - 1;
    /** Stands for the next letter of a path that has none. */
    private static final int END = Words.LETTERS + 1;

    private final Words words;
    /** The node being made at each depth. */
    private final int[][] drafts = new int[Words.LONGEST + 2][Words.LETTERS + 1];

    private int[] paths = new int[64];
    // Index 0 stands for no node.
    private int[] arcs = new int[64];
    private int arcCount = 1;
    /** Open addressing, from a node's arcs to the index of its first. */
    private int[] known = new int[64];

    private int nodeCount;

    private GraphBuilder(Words words) {
        this.words = words;
    }

    static WordGraph build(Words words) {
        GraphBuilder builder = new GraphBuilder(words);
        int root = builder.root();
        return new WordGraph(Arrays.copyOf(builder.arcs, builder.arcCount), root, words.size(), words.digest());
    }

    // One first letter at a time, so that only about a tenth of the paths are held at once.
    private int root() {
        int count = 0;
        for (int letter = 1; letter <= Words.LETTERS; letter++) {
            int found = gather(letter);
            if (found > 0) {
                drafts[0][count++] = arc(letter, 0, found, 1);
            }
        }
        return node(drafts[0], count);
    }

    private int gather(int letter) {
        int count = 0;
        for (int word = 0; word < words.size(); word++) {
            for (int split = words.length(word) - 1; split >= 0; split--) {
                if (words.letter(word, split) == letter) {
                    if (count == paths.length) {
                        paths = Arrays.copyOf(paths, count * 2);
                    }
                    paths[count++] = word << SPLIT_BITS | split;
                }
            }
        }
        return count;
    }

    /** The arc by which these paths, which agree in their first {@code depth} letters, took the last of those. */
    private int arc(int letter, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int path = paths[i] & PATH;
            paths[i] = letterOf(path, depth) << KEY_SHIFT | path;
        }
        if (to - from > 1) {
            Arrays.sort(paths, from, to);
        }
        boolean endsWord = paths[to - 1] >>> KEY_SHIFT == END;
        int limit = endsWord ? to - 1 : to;
        int count = 0;
        int start = from;
        while (start < limit) {
            int next = paths[start] >>> KEY_SHIFT;
            int end = start + 1;
            while (end < limit && paths[end] >>> KEY_SHIFT == next) {
                end++;
            }
            drafts[depth][count++] = arc(next, start, end, depth + 1);
            start = end;
        }
        return letter << WordGraph.LETTER_SHIFT | (endsWord ? WordGraph.ENDS_WORD : 0) | node(drafts[depth], count);
    }

    private int letterOf(int path, int depth) {
        int word = path >>> SPLIT_BITS;
        int split = path & ((1 << SPLIT_BITS) - 1);
        if (depth <= split) {
            return words.letter(word, split - depth);
        }
        int length = words.length(word);
        if (depth == split + 1) {
            return depth == length ? END : WordGraph.SEPARATOR;
        }
        return depth > length ? END : words.letter(word, depth - 1);
    }

    private int node(int[] draft, int count) {
        if (count == 0) {
            return 0;
        }
        draft[count - 1] |= WordGraph.LAST;
        int slot = slotOf(draft, 0);
        if (known[slot] != 0) {
            return known[slot];
        }
        int node = append(draft, count);
        known[slot] = node;
        if (++nodeCount * 2 > known.length) {
            int[] nodes = known;
            known = new int[nodes.length * 2];
            for (int each : nodes) {
                if (each != 0) {
                    known[slotOf(arcs, each)] = each;
                }
            }
        }
        return node;
    }

    private int append(int[] draft, int count) {
        if (arcCount + count > WordGraph.TARGET) {
            throw new BadInputException(
                    "", "its words have too little in common; the limit is a graph of " + WordGraph.TARGET + " arcs");
        }
        if (arcCount + count > arcs.length) {
            arcs = Arrays.copyOf(arcs, arcs.length * 2);
        }
        System.arraycopy(draft, 0, arcs, arcCount, count);
        arcCount += count;
        return arcCount - count;
    }

    /** The slot that holds the node whose arcs begin here, or the free one where it belongs. */
    private int slotOf(int[] source, int first) {
        int hash = 0;
        int i = first;
        do {
            hash = (hash ^ hash >>> 15 ^ source[i]) * 0x9E3779B1;
        } while ((source[i++] & WordGraph.LAST) == 0);
        int slot = hash >>> Integer.numberOfLeadingZeros(known.length - 1);
        while (known[slot] != 0 && !isSame(known[slot], source, first)) {
            slot = (slot + 1) & (known.length - 1);
        }
        return slot;
    }

    private boolean isSame(int node, int[] source, int first) {
        for (int i = 0; arcs[node + i] == source[first + i]; i++) {
            if ((source[first + i] & WordGraph.LAST) != 0) {
                return true;
            }
        }
        return false;
    }
}
