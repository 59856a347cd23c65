package dev.casewright.wordplay.solve;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.page.Lineation;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.print.BoardText;
import dev.casewright.wordplay.puzzle.PlayTable;
import dev.casewright.wordplay.words.Lexicon;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The best plays of a position.
 *
 * @param top best first, and only a pass if nothing else can be done
 * @param tied how many plays have the best equity
 * @param count how many there are in all
 */
record WordplayFindings(
        Position position,
        String wordList,
        List<Scored> top,
        int tied,
        int count,
        @Nullable Check check) implements Examiner.Findings {
    private static final int LISTED = 10;

    static WordplayFindings of(Position position, Lexicon lexicon, @Nullable Play rival) {
        List<Scored> all = new MoveGenerator(lexicon.all(), Leaves.fitted()).all(position);
        double best = all.get(0).equity();
        return new WordplayFindings(
                position,
                lexicon.name(),
                List.copyOf(all.subList(0, Math.min(LISTED, all.size()))),
                (int) all.stream().takeWhile(play -> play.equity() == best).count(),
                all.size(),
                rival == null ? null : Check.of(position, lexicon, rival, all));
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object()
                .put("verdict", isStuck() ? "none" : tied > 1 ? "multiple" : "unique")
                .put("lexicon", wordList)
                .put("playCount", isStuck() ? 0 : count);
        ArrayNode plays = json.putArray("plays");
        if (!isStuck()) {
            top.forEach(play -> plays.add(toJson(play)));
        }
        if (check != null) {
            ObjectNode checked = json.putObject("check").put("holds", check.holds());
            checked.setAll(toJson(check.play()));
            if (check.unlisted().isEmpty()) {
                checked.put("rank", check.rank());
            } else {
                check.unlisted().forEach(checked.putArray("unlisted")::add);
            }
        }
        return json;
    }

    @Override
    public String text() {
        return BoardText.of(position, wordList) + "\n" + Lineation.hang("", verdict()) + "\n"
                + (isStuck() ? "" : PlayTable.of(position, top))
                + (check == null ? "" : Lineation.hang("", judgement(check)) + "\n");
    }

    /** A tie is no fault in a puzzle, since any of the best plays wins it. */
    @Override
    public boolean passes() {
        return !isStuck() && (check == null || check.holds());
    }

    private boolean isStuck() {
        return top.get(0).play() instanceof Play.Pass;
    }

    private String verdict() {
        if (isStuck()) {
            return "No tile can be laid or exchanged, so the player must pass.";
        }
        return tied > 1
                ? String.format(Locale.ROOT, "%,d of the %,d plays tie for the best.", tied, count)
                : String.format(Locale.ROOT, "The best play of %,d is %s.", count, named(top.get(0)));
    }

    private String judgement(Check rival) {
        String answer = "The answer given, " + named(rival.play()) + ", ";
        if (!rival.unlisted().isEmpty()) {
            return answer + "forms what " + wordList + " lacks: " + String.join(", ", rival.unlisted()) + ".";
        }
        return answer
                + (rival.holds()
                        ? "is right."
                        : String.format(
                                Locale.ROOT,
                                "ranks %,d, and gives up %.1f in equity.",
                                rival.rank(),
                                top.get(0).equity() - rival.play().equity()));
    }

    private String named(Scored play) {
        return PlayTable.named(position.board(), play.play());
    }

    /** With the coordinates and tiles that a record's answer would have. */
    private ObjectNode toJson(Scored scored) {
        Play play = scored.play();
        ObjectNode json = Json.object().put("notation", named(scored));
        if (play instanceof Play.Placement placement) {
            json.put("coordinates", placement.coordinates()).put("tiles", placement.tiles());
        } else {
            json.put("coordinates", "-").put("tiles", play.used().toString());
        }
        return json.put("score", scored.score())
                .put("leave", position.rack().minus(play.used()).toString())
                .put("equity", Math.round(scored.equity() * 100) / 100.0);
    }

    /** How a rival answer fares. {@code unlisted} are the words it forms that the list lacks. */
    record Check(Scored play, int rank, List<String> unlisted) {
        static Check of(Position position, Lexicon lexicon, Play rival, List<Scored> bestFirst) {
            Scored scored = Scored.of(position, rival, Leaves.fitted());
            long better = bestFirst.stream()
                    .takeWhile(play -> play.equity() > scored.equity())
                    .count();
            List<String> unlisted = position.board().spellings(rival).stream()
                    .filter(word -> !lexicon.all().contains(word))
                    .toList();
            return new Check(scored, (int) better + 1, unlisted);
        }

        boolean holds() {
            return rank == 1 && unlisted.isEmpty();
        }
    }
}
