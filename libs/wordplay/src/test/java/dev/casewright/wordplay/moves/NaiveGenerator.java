package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.tiles.Rack;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tries every word on every square, with rules, premiums and tile values of its own. */
final class NaiveGenerator {
    private static final List<String> PREMIUMS = List.of(
            "T..2...T...2..T",
            ".D...3...3...D.",
            "..D...2.2...D..",
            "2..D...2...D..2",
            "....D.....D....",
            ".3...3...3...3.",
            "..2...2.2...2..",
            "T..2...D...2..T",
            "..2...2.2...2..",
            ".3...3...3...3.",
            "....D.....D....",
            "2..D...2...D..2",
            "..D...2.2...D..",
            ".D...3...3...D.",
            "T..2...T...2..T");
    private static final List<String> TILES_BY_VALUE =
            List.of("", "AEILNORSTU", "DG", "BCMP", "FHVWY", "K", "", "", "JX", "", "QZ");

    private final Set<String> words;
    private final Position position;
    private final Leaves leaves;
    private final List<String> rows;
    private final int onBoard;
    private final int bag;
    private final Set<Scored> found = new HashSet<>();

    private NaiveGenerator(Set<String> words, Position position, Leaves leaves) {
        this.words = words;
        this.position = position;
        this.leaves = leaves;
        rows = position.board().rows();
        onBoard = String.join("", rows).replace(".", "").length();
        bag = 100 - 7 - onBoard - position.rack().size();
    }

    static List<Scored> all(Set<String> words, Position position, Leaves leaves) {
        return new NaiveGenerator(words, position, leaves).all();
    }

    private List<Scored> all() {
        String rack = position.rack().toString();
        for (String word : words) {
            for (int line = 0; line < 15; line++) {
                for (int start = 0; start + word.length() <= 15; start++) {
                    lay(word, true, line, start, "", rack);
                    if (onBoard > 0) {
                        lay(word, false, line, start, "", rack);
                    }
                }
            }
        }
        if (bag >= 7) {
            exchange(rack, "", "");
        }
        if (found.isEmpty()) {
            add(new Play.Pass(), 0, rack);
        }
        return found.stream().sorted(Scored.BEST_FIRST).toList();
    }

    private void exchange(String undecided, String returned, String kept) {
        if (!undecided.isEmpty()) {
            exchange(undecided.substring(1), returned + undecided.charAt(0), kept);
            exchange(undecided.substring(1), returned, kept + undecided.charAt(0));
        } else if (!returned.isEmpty()) {
            add(new Play.Exchange(Rack.of(returned)), 0, kept);
        }
    }

    private void lay(String word, boolean across, int line, int start, String laid, String rack) {
        if (laid.length() == word.length()) {
            judge(across, line, start, laid, rack);
            return;
        }
        char letter = word.charAt(laid.length());
        char present = at(across, line, start + laid.length());
        if (present != '.') {
            if (Character.toUpperCase(present) == letter) {
                lay(word, across, line, start, laid + '.', rack);
            }
            return;
        }
        for (char tile : new char[] {letter, '?'}) {
            int place = rack.indexOf(tile);
            if (place >= 0) {
                String rest = rack.substring(0, place) + rack.substring(place + 1);
                lay(word, across, line, start, laid + (tile == '?' ? Character.toLowerCase(letter) : letter), rest);
            }
        }
    }

    private void judge(boolean across, int line, int start, String laid, String leave) {
        int count = position.rack().size() - leave.length();
        if (count == 0 || at(across, line, start - 1) != '.' || at(across, line, start + laid.length()) != '.') {
            return;
        }
        boolean joined = onBoard == 0 ? line == 7 && start <= 7 && start + laid.length() > 7 : count < laid.length();
        int score = count == 7 ? 50 : 0;
        for (int i = 0; i < laid.length(); i++) {
            int before = runLength(!across, start + i, line, -1);
            int after = runLength(!across, start + i, line, 1);
            if (laid.charAt(i) == '.' || before + after == 0) {
                continue;
            }
            String crossing = ".".repeat(before) + laid.charAt(i) + ".".repeat(after);
            boolean isMainWord = crossing.length() > laid.length() || (crossing.length() == laid.length() && !across);
            if (!words.contains(read(!across, start + i, line - before, crossing)) || (count == 1 && isMainWord)) {
                return;
            }
            joined = true;
            score += score(!across, start + i, line - before, crossing);
        }
        if (joined) {
            Square square = across ? new Square(line, start) : new Square(start, line);
            add(new Play.Placement(square, across, laid), score + score(across, line, start, laid), leave);
        }
    }

    private int runLength(boolean across, int line, int from, int step) {
        return at(across, line, from + step) == '.' ? 0 : 1 + runLength(across, line, from + step, step);
    }

    private String read(boolean across, int line, int start, String laid) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < laid.length(); i++) {
            word.append(Character.toUpperCase(laid.charAt(i) == '.' ? at(across, line, start + i) : laid.charAt(i)));
        }
        return word.toString();
    }

    private int score(boolean across, int line, int start, String laid) {
        int sum = 0;
        int times = 1;
        for (int i = 0; i < laid.length(); i++) {
            if (laid.charAt(i) == '.') {
                sum += value(at(across, line, start + i));
            } else {
                char premium = PREMIUMS.get(line).charAt(start + i);
                sum += value(laid.charAt(i)) * (Character.isDigit(premium) ? premium - '0' : 1);
                times *= premium == 'T' ? 3 : premium == 'D' ? 2 : 1;
            }
        }
        return sum * times;
    }

    private static int value(char tile) {
        for (int value = 0; value < TILES_BY_VALUE.size(); value++) {
            if (TILES_BY_VALUE.get(value).indexOf(tile) >= 0) {
                return value;
            }
        }
        return 0;
    }

    private char at(boolean across, int line, int i) {
        if (i < 0 || i > 14) {
            return '.';
        }
        return across ? rows.get(line).charAt(i) : rows.get(i).charAt(line);
    }

    private void add(Play play, int score, String leave) {
        double kept = bag > 0
                ? leaves.value(Rack.of(leave))
                : (double) leaves.unitsWithEmptyBag(Rack.of(leave)) / Leaves.UNIT;
        found.add(new Scored(play, score, score + kept));
    }
}
