package dev.casewright.qa.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.BoardChanged;
import dev.casewright.events.Event;
import dev.casewright.events.HintOrder;
import dev.casewright.events.HintRequested;
import dev.casewright.events.PackedJson;
import dev.casewright.events.PuzzleDrafted;
import dev.casewright.events.PuzzleRequested;
import dev.casewright.events.SolveRequested;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.advice.Position;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Events for a solver, the same on every run but for the next row of a game of shapes. Each has a key of its own, so none is skipped as stale. */
final class SolverWork {
    private static final String KIND = CaseRecord.KIND;
    private static final Drawer DRAWER = Roles.load(Drawer.class).of(KIND);
    private static final int CASES = 200;

    private SolverWork() {}

    /** Half-played medium cases of 5 by 4. */
    static List<Event> boards(int count) {
        JsonNode options = Json.object().put("size", 5).put("categories", 4).put("grade", "medium");
        List<JsonNode> positions = IntStream.range(0, CASES)
                .mapToObj(number -> position(DRAWER.draw(options, "boards", number), 0.5, false))
                .toList();
        return IntStream.range(0, count)
                .<Event>mapToObj(i -> new BoardChanged("board-" + i, KIND, 1, 0, positions.get(i % CASES)))
                .toList();
    }

    /** Each thing that the solver is asked, of each grade and each sort of case, and of shapes and wordplay. Every event has one answer. */
    static List<Event> ofEverySort() {
        List<Event> events = new ArrayList<>();
        for (String grade : List.of("easy", "medium", "hard", "expert")) {
            for (String sort : List.of("story", "staged", "liar", "echoes")) {
                for (int size = 5; size <= 7; size++) {
                    String name = grade + "-" + sort + "-" + size;
                    ObjectNode options = Json.object()
                            .put("size", size)
                            .put("categories", 4)
                            .put("grade", grade)
                            .put(sort, true);
                    events.addAll(about(name, options));
                }
            }
            events.addAll(aboutShapes("shapes-" + grade, Json.object().put("grade", grade)));
            events.addAll(aboutWordplay("wordplay-" + grade, Json.object().put("grade", grade)));
        }
        events.addAll(aboutShapes("shapes-own", Json.object().put("rule", "a").put("rules", "a: there is a star")));
        events.addAll(aboutWordplay("wordplay-common", Json.object().put("bot", "COMMON_WORD_PLUS_TWOS_BOT")));
        return events;
    }

    /** The drafts, the solve and the red herring make the solver generate every play. */
    private static List<Event> aboutWordplay(String name, JsonNode options) {
        PuzzleRecord fair = Roles.load(Drawer.class).of(WordplayRecord.KIND).draw(options, name, 0);
        JsonNode spoilt = Json.tree(fair);
        spoilt.withObjectProperty("stats").put("words_formed", 99);
        Referee referee = Roles.load(Referee.class).of(fair.kind());
        JsonNode ledger = referee.setUp(fair, Field.root(Json.object()), false).ledger();
        JsonNode exchange = Json.object().set("exchange", fair.puzzle().path("rack"));
        JsonNode tried = referee.resume(fair, ledger, Board.EMPTY)
                .act("play", Field.root(exchange))
                .ledger();
        JsonNode position = referee.resume(fair, tried, Board.EMPTY).position();
        return List.of(
                draft(name + "-fair", options, fair),
                draft(name + "-unfair", options, Json.bind(spoilt, PuzzleRecord.class)),
                solve(name + "-solved", fair),
                new BoardChanged(name + "-board", fair.kind(), 1, 0, position),
                hint(name + "-hint", fair, position, false),
                hint(name + "-herring", fair, position, true));
    }

    private static List<Event> aboutShapes(String name, JsonNode options) {
        PuzzleRecord fair = Roles.load(Drawer.class).of(ShapesRecord.KIND).draw(options, name, 0);
        JsonNode spoilt = Json.tree(fair);
        ((ArrayNode) spoilt.at("/puzzle/examples")).remove(0);
        PuzzleRecord unfair = Json.bind(spoilt, PuzzleRecord.class);
        Referee referee = Roles.load(Referee.class).of(fair.kind());
        JsonNode ledger = referee.setUp(fair, Field.root(Json.object()), false).ledger();
        JsonNode position = referee.resume(fair, ledger, Board.EMPTY).position();
        return List.of(
                draft(name + "-fair", options, fair),
                draft(name + "-unfair", options, unfair),
                solve(name + "-unique", fair),
                solve(name + "-open", unfair),
                new BoardChanged(name + "-board", fair.kind(), 1, 0, position),
                hint(name + "-hint", fair, position, false),
                hint(name + "-herring", fair, position, true));
    }

    private static List<Event> about(String name, JsonNode options) {
        PuzzleRecord fair = DRAWER.draw(options, name, 0);
        JsonNode spoilt = Json.tree(fair);
        ArrayNode clues = (ArrayNode) spoilt.at("/puzzle/clues");
        clues.set(0, clues.get(1));
        PuzzleRecord unfair = Json.bind(spoilt, PuzzleRecord.class);
        return List.of(
                draft(name + "-fair", options, fair),
                draft(name + "-unfair", options, unfair),
                solve(name + "-unique", fair),
                solve(name + "-open", unfair),
                hint(name + "-empty", fair, position(fair, 0, false), false),
                hint(name + "-half", fair, position(fair, 0.5, false), false),
                hint(name + "-herring", fair, position(fair, 0.5, false), true),
                hint(name + "-wrong", fair, position(fair, 0.5, true), false),
                hint(name + "-full", fair, position(fair, 1, false), false));
    }

    private static Event draft(String key, JsonNode options, PuzzleRecord record) {
        return new PuzzleDrafted(new PuzzleRequested(key, record.kind(), options, record.seed(), 0), record);
    }

    private static Event solve(String key, PuzzleRecord record) {
        PackedJson question = PackedJson.of(
                        Json.object().<ObjectNode>set("puzzle", record.puzzle()).set("options", record.options()))
                .orElseThrow();
        return new SolveRequested(key, record.kind(), question, true, Long.MAX_VALUE);
    }

    private static Event hint(String key, PuzzleRecord record, JsonNode position, boolean misleading) {
        return new HintRequested(
                new BoardChanged(key, record.kind(), 1, 0, position), new HintOrder(key, 3, record, misleading));
    }

    private static JsonNode position(PuzzleRecord stored, double shareOfProof, boolean firstIsWrong) {
        CaseRecord record = CaseRecord.of(stored);
        Puzzle puzzle = record.puzzle();
        List<Mark> marks = Prover.prove(puzzle, Budget.UNLIMITED).steps().stream()
                .flatMap(step -> step.concludes().stream())
                .toList();
        List<Mark> claims = new ArrayList<>(marks.subList(0, (int) (marks.size() * shareOfProof)));
        if (firstIsWrong) {
            Mark right = claims.get(0);
            claims.set(0, new Mark(right.a(), right.b(), !right.together()));
        }
        int nodes = puzzle.size() * puzzle.categories().size()
                + record.layout().files().size();
        return new Position(puzzle, record.layout(), new Findings(claims, List.of()), nodes, claims.size()).toJson();
    }
}
