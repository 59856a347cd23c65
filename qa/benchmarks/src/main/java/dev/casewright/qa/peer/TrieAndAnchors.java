package dev.casewright.qa.peer;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Premium;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The textbook move generator: at each anchor, grow every left part in a trie and extend it to the right. It works out
 * the cross-checks afresh for each position, values each leave once, and prunes nothing.
 */
public final class TrieAndAnchors {
    private static final int BLANK = 26;

    private final Node root = new Node();
    private final Leaves leaves;

    public TrieAndAnchors(List<String> words, Leaves leaves) {
        this.leaves = leaves;
        for (String word : words) {
            Node node = root;
            for (int i = 0; i < word.length(); i++) {
                node = node.grow(word.charAt(i));
            }
            node.isWord = true;
        }
    }

    public List<Scored> all(Position position) {
        return new Search(position, false).run();
    }

    public Scored best(Position position) {
        return new Search(position, true).run().get(0);
    }

    private static final class Node {
        private char[] letters = {};
        private Node[] children = {};
        private boolean isWord;

        @Nullable
        Node child(char tile) {
            char letter = Tiles.letter(tile);
            for (int i = 0; i < letters.length; i++) {
                if (letters[i] == letter) {
                    return children[i];
                }
            }
            return null;
        }

        Node grow(char letter) {
            Node child = child(letter);
            if (child == null) {
                child = new Node();
                letters = Arrays.copyOf(letters, letters.length + 1);
                children = Arrays.copyOf(children, letters.length);
                letters[letters.length - 1] = letter;
                children[letters.length - 1] = child;
            }
            return child;
        }
    }

    private final class Search {
        private final Position position;
        private final boolean bestOnly;
        private final List<Scored> plays = new ArrayList<>();

        /** For each kind of tile, its places on the rack. */
        private final int[] places = new int[BLANK + 1];

        /** The worth of each set of places kept. */
        private final double[] kept;

        private final char[] squares = new char[Board.SIZE];
        private final Premium[] premiums = new Premium[Board.SIZE];
        private final int[] crossChecks = new int[Board.SIZE];
        private final int[] crossValues = new int[Board.SIZE];
        private final int[] crossTiles = new int[Board.SIZE];
        private final char[] word = new char[Board.SIZE];
        private double floor = Double.NEGATIVE_INFINITY;
        private boolean across;
        private int line;
        private int anchor;

        Search(Position position, boolean bestOnly) {
            this.position = position;
            this.bestOnly = bestOnly;
            Rack rack = position.rack();
            for (int i = 0; i < rack.size(); i++) {
                places[rack.tile(i) == Tiles.BLANK ? BLANK : rack.tile(i) - 'A'] |= 1 << i;
            }
            kept = new double[1 << rack.size()];
            for (int held = 0; held < kept.length; held++) {
                Rack leave = rack.subset(held);
                int units = position.bagSize() == 0 ? leaves.unitsWithEmptyBag(leave) : leaves.units(leave);
                kept[held] = (double) units / Leaves.UNIT;
            }
        }

        List<Scored> run() {
            for (int i = 0; i < (position.board().isEmpty() ? 1 : 2) * Board.SIZE; i++) {
                across = i < Board.SIZE;
                line = i % Board.SIZE;
                readLine();
                searchLine();
            }
            if (position.allowsExchange()) {
                exchange(0, kept.length - 1);
            }
            if (plays.isEmpty()) {
                add(new Play.Pass(), 0, kept.length - 1);
            }
            plays.sort(Scored.BEST_FIRST);
            return plays;
        }

        private void readLine() {
            Board board = position.board();
            for (int i = 0; i < Board.SIZE; i++) {
                Square square = square(i);
                squares[i] = board.at(square);
                premiums[i] = Premium.at(square);
                String before = squares[i] == Board.NONE ? beside(square, -1) : "";
                String after = squares[i] == Board.NONE ? beside(square, 1) : "";
                crossTiles[i] = before.length() + after.length();
                crossValues[i] =
                        crossTiles[i] == 0 ? 0 : Rack.played(before + after).value();
                crossChecks[i] = crossTiles[i] == 0 ? -1 : crossCheck(walk(root, before), after);
            }
        }

        private String beside(Square square, int step) {
            Square next = square.step(!across, step);
            Board board = position.board();
            return board.at(next) == Board.NONE
                    ? ""
                    : board.runThrough(next, !across).letters();
        }

        private int crossCheck(@Nullable Node before, String after) {
            int allowed = 0;
            for (int i = 0; before != null && i < before.letters.length; i++) {
                Node end = walk(before.children[i], after);
                allowed |= end != null && end.isWord ? 1 << (before.letters[i] - 'A') : 0;
            }
            return allowed;
        }

        private @Nullable Node walk(Node from, String tiles) {
            Node node = from;
            for (int i = 0; i < tiles.length() && node != null; i++) {
                node = node.child(tiles.charAt(i));
            }
            return node;
        }

        private void searchLine() {
            int free = 0;
            for (anchor = 0; anchor < Board.SIZE; anchor++) {
                boolean opens = position.board().isEmpty() && square(anchor).equals(Square.CENTRE);
                if (holdsTile(anchor)) {
                    free = 0;
                } else if (!opens && crossTiles[anchor] == 0 && !holdsTile(anchor - 1) && !holdsTile(anchor + 1)) {
                    free++;
                } else {
                    int start = anchor;
                    while (holdsTile(start - 1)) {
                        start--;
                    }
                    if (start < anchor) {
                        extend(root, start, 0, kept.length - 1);
                    } else if (crossChecks[anchor] != 0) {
                        leftPart(root, 0, free, kept.length - 1);
                    }
                    free = 0;
                }
            }
        }

        private void leftPart(Node node, int length, int limit, int held) {
            extend(node, anchor, length, held);
            for (int i = 0; length < limit && i < node.letters.length; i++) {
                char letter = node.letters[i];
                if ((held & places[letter - 'A']) != 0) {
                    word[length] = letter;
                    leftPart(node.children[i], length + 1, limit, without(held, letter - 'A'));
                }
                if ((held & places[BLANK]) != 0) {
                    word[length] = Character.toLowerCase(letter);
                    leftPart(node.children[i], length + 1, limit, without(held, BLANK));
                }
            }
        }

        private void extend(Node node, int square, int length, int held) {
            if (holdsTile(square)) {
                Node child = node.child(squares[square]);
                if (child != null) {
                    word[length] = Play.Placement.THROUGH;
                    extend(child, square + 1, length + 1, held);
                }
                return;
            }
            if (node.isWord && square > anchor) {
                record(square - length, length, held);
            }
            for (int i = 0; square < Board.SIZE && i < node.letters.length; i++) {
                char letter = node.letters[i];
                if ((crossChecks[square] >>> (letter - 'A') & 1) == 0) {
                    continue;
                }
                if ((held & places[letter - 'A']) != 0) {
                    word[length] = letter;
                    extend(node.children[i], square + 1, length + 1, without(held, letter - 'A'));
                }
                if ((held & places[BLANK]) != 0) {
                    word[length] = Character.toLowerCase(letter);
                    extend(node.children[i], square + 1, length + 1, without(held, BLANK));
                }
            }
        }

        private void record(int start, int length, int held) {
            int laid = position.rack().size() - Integer.bitCount(held);
            int crossLength = crossTiles[anchor] + 1;
            if (laid == 1 && (crossLength > length || (crossLength == length && !across))) {
                return;
            }
            int main = 0;
            int multiplier = 1;
            int score = laid == Rack.FULL ? Play.Placement.BINGO_BONUS : 0;
            for (int i = start; i < start + length; i++) {
                if (holdsTile(i)) {
                    main += Tiles.value(squares[i]);
                } else {
                    int value = Tiles.value(word[i - start]) * premiums[i].letterMultiplier();
                    main += value;
                    multiplier *= premiums[i].wordMultiplier();
                    score += crossTiles[i] == 0 ? 0 : (crossValues[i] + value) * premiums[i].wordMultiplier();
                }
            }
            score += main * multiplier;
            if (score + kept[held] >= floor) {
                add(new Play.Placement(square(start), across, new String(word, 0, length)), score, held);
            }
        }

        private void exchange(int firstKind, int held) {
            for (int kind = firstKind; kind <= BLANK; kind++) {
                if ((held & places[kind]) != 0) {
                    int rest = without(held, kind);
                    if (kept[rest] >= floor) {
                        add(new Play.Exchange(position.rack().subset((kept.length - 1) & ~rest)), 0, rest);
                    }
                    exchange(kind, rest);
                }
            }
        }

        private void add(Play play, int score, int held) {
            plays.add(new Scored(play, score, score + kept[held]));
            floor = bestOnly ? score + kept[held] : floor;
        }

        private int without(int held, int kind) {
            return held ^ Integer.lowestOneBit(held & places[kind]);
        }

        private boolean holdsTile(int i) {
            return i >= 0 && i < Board.SIZE && squares[i] != Board.NONE;
        }

        private Square square(int i) {
            return across ? new Square(line, i) : new Square(i, line);
        }
    }
}
