package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The part of a GCG event after the nickname. */
final class EventText {
    private static final Pattern POINTS = Pattern.compile("\\+?-?\\d{1,5}");
    private static final Pattern TOTAL = Pattern.compile("-?\\d{1,5}");
    private static final Pattern COORDINATES = Pattern.compile("\\d+[A-Za-z]|[A-Za-z]\\d+");
    private static final Pattern COUNT = Pattern.compile("-\\d+");
    // Quackle's words for a rack that it doesn't know.
    private static final String NO_RACK = "_";
    private static final String NO_LATER_RACK = "UNKNOWN";

    private EventText() {}

    static Event read(int player, String text, Replay game) {
        List<String> words = List.of(Names.tidy(text).split(" "));
        int scoreAt = scoreAt(words);
        boolean loss = words.get(scoreAt).contains("-");
        boolean hasRack = isRack(words.get(0));
        Deed deed = deed(words.subList(hasRack ? 1 : 0, scoreAt), loss, game.board());
        boolean known = hasRack && (deed.isTurn() || !words.get(0).equals(NO_LATER_RACK));
        int points = Integer.parseInt(words.get(scoreAt).replace("+", ""));
        // Older records write +0 for a withdrawal, and show the loss only in the total.
        if (deed instanceof Deed.Withdrawal && points == 0 && game.canWithdraw(player)) {
            points = -game.lastTurnsPoints();
        }
        Rack rack = known ? rack(words.get(0)) : Rack.EMPTY;
        return new Event(player, rack, deed, points, Integer.parseInt(words.get(scoreAt + 1)));
    }

    // Tournament records list the crossing words after the total, so the score isn't found by counting from the end.
    private static int scoreAt(List<String> words) {
        for (int i = 1; i + 1 < words.size(); i++) {
            boolean lastNumbers =
                    i + 2 == words.size() || !POINTS.matcher(words.get(i + 2)).matches();
            if (POINTS.matcher(words.get(i)).matches()
                    && TOTAL.matcher(words.get(i + 1)).matches()
                    && lastNumbers) {
                return i;
            }
        }
        throw new BadInputException(
                "", "an event ends with its score and the total, such as +24 310, each of up to five digits");
    }

    static Rack rack(String text) {
        return text.equals(NO_RACK) ? Rack.EMPTY : StandardGame.rack(text);
    }

    private static boolean isRack(String word) {
        return !word.startsWith("-")
                && !word.startsWith("(")
                && !COORDINATES.matcher(word).matches();
    }

    private static Deed deed(List<String> words, boolean loss, Board board) {
        if (words.size() == 2 && !words.get(0).startsWith("-")) {
            StandardGame.checkAlphabet(words.get(1));
            return new Deed.Move(board.place(words.get(0), words.get(1)));
        }
        String word = String.join(" ", words);
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "-", "-0" -> new Deed.Move(new Play.Pass());
            case "--" -> new Deed.Withdrawal();
            case "(challenge)" -> new Deed.ChallengeBonus();
            case "(time)" -> new Deed.TimePenalty();
            default -> withTiles(word, loss);
        };
    }

    private static Deed withTiles(String word, boolean loss) {
        if (COUNT.matcher(word).matches()) {
            if (!word.matches("-[1-7]")) {
                throw new BadInputException(
                        "", "an exchange is of 1 to 7 tiles, not " + Names.quote(word.substring(1)));
            }
            return new Deed.CountedExchange(word.charAt(1) - '0');
        }
        if (word.startsWith("-")) {
            return new Deed.Move(new Play.Exchange(StandardGame.rack(word.substring(1))));
        }
        // Small letters here are a word, such as (resign), and no rack.
        if (word.startsWith("(") && word.endsWith(")") && word.equals(word.toUpperCase(Locale.ROOT))) {
            Rack left = StandardGame.rack(word.substring(1, word.length() - 1));
            return loss ? new Deed.RackPenalty(left) : new Deed.GoingOut(left);
        }
        throw new BadInputException(
                "",
                (word.isEmpty() ? "the move is missing" : Names.quote(word) + " is not a move")
                        + "; after the rack comes a play (8D WORD), an exchange (-ABC), a pass (-), --, (challenge),"
                        + " (time) or (TILES)");
    }

    static String write(Event event) {
        Deed deed = event.deed();
        // Other readers need something in the place of a mover's rack.
        String rack = event.rack().isEmpty() && (deed.isTurn() || deed instanceof Deed.Withdrawal)
                ? NO_RACK
                : event.rack().toString();
        boolean loss = event.points() < 0
                || (event.points() == 0 && (deed instanceof Deed.RackPenalty || deed instanceof Deed.Withdrawal));
        return rack + " " + write(deed) + (loss ? " -" : " +") + Math.abs(event.points()) + " " + event.total();
    }

    private static String write(Deed deed) {
        if (deed instanceof Deed.Move move) {
            return move.play() instanceof Play.Placement placement
                    ? placement.coordinates() + " " + placement.tiles()
                    : "-" + move.play().used();
        }
        if (deed instanceof Deed.CountedExchange exchange) {
            return "-" + exchange.count();
        }
        if (deed instanceof Deed.GoingOut out) {
            return "(" + out.left() + ")";
        }
        if (deed instanceof Deed.RackPenalty penalty) {
            return "(" + penalty.left() + ")";
        }
        if (deed instanceof Deed.Withdrawal) {
            return "--";
        }
        return deed instanceof Deed.ChallengeBonus ? "(challenge)" : "(time)";
    }
}
