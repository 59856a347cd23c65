package dev.casewright.hinting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.mystery.advice.Advice;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plays a generated case against the real referee and assessor, under the shipped rules. */
final class ScriptedPlayer {
    private static final Referee REFEREE = Roles.load(Referee.class).of("case");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("case");

    final ClockedGame clocked = new ClockedGame(Rulebook.shipped());
    private final PuzzleRecord record;
    private final CaseRecord truth;
    private final JsonNode ledger;
    private final int secondsAMove;
    private final Deque<Board> earlier = new ArrayDeque<>();
    private Board board = Board.EMPTY;

    ScriptedPlayer(PuzzleRecord record, Watch.Mode mode, int secondsAMove) {
        this.record = record;
        this.truth = CaseRecord.of(record);
        this.ledger = REFEREE.setUp(Field.root(record.options())).ledger();
        this.secondsAMove = secondsAMove;
        clocked.start(mode).state(metrics());
    }

    Map<String, Double> metrics() {
        return ASSESSOR.measure(match().position());
    }

    Advice advice() {
        return Advice.read(ASSESSOR.advise(match().position()));
    }

    /** Every true mark of the grid. */
    List<Mark> trueMarks() {
        List<Item> items = IntStream.range(0, truth.puzzle().categories().size())
                .boxed()
                .flatMap(category -> truth.puzzle().itemsOf(category).stream())
                .toList();
        return items.stream()
                .flatMap(a ->
                        items.stream().filter(b -> a.category() < b.category()).map(b -> new Mark(a, b, true)))
                .map(mark -> truth.solution().agreesWith(mark) ? mark : mark.opposite())
                .toList();
    }

    void claim(Mark mark) {
        move(link(mark).put("claim", mark.together() ? "is" : "not"));
    }

    void linkIdly(Mark mark) {
        move(link(mark).put("label", "hmm"));
    }

    void linkEveryFileTo(int suspect) {
        String node = truth.puzzle().referenceTo(new Item(CaseRecord.SUSPECTS, suspect));
        truth.layout().files().forEach(file -> move(link("file:" + file.id(), node)));
    }

    void undo() {
        reach(earlier.pop());
    }

    /** Does as the assessor advises, which is what a good player does, until the case is ready to be put. */
    void reasonToTheEnd() {
        while (true) {
            Advice advice = advice();
            if (advice instanceof Advice.NextStep next) {
                next.step().concludes().forEach(this::claim);
            } else if (advice instanceof Advice.MakeClaim make) {
                claim(make.claim());
            } else if (advice instanceof Advice.LinkFile evidence) {
                linkEveryFileTo(evidence.suspect().index());
            } else {
                return;
            }
        }
    }

    private ObjectNode link(Mark mark) {
        return link(truth.puzzle().referenceTo(mark.a()), truth.puzzle().referenceTo(mark.b()));
    }

    private static ObjectNode link(String from, String to) {
        return Json.object().put("type", "link").put("from", from).put("to", to);
    }

    private void move(ObjectNode move) {
        earlier.push(board);
        reach(board.apply(match().move(Field.root(move))));
    }

    private void reach(Board next) {
        board = next;
        clocked.pause(secondsAMove).state(metrics());
    }

    private Match match() {
        return REFEREE.resume(record, ledger, board);
    }
}
