package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Times hints and moves over HTTP, and weighs what moves leave in the database. */
final class Games {
    private static final String SEED = "benchmark";
    private static final List<String> MOVES = List.of("link", "undo", "redo");
    private static final int FIRST_STATES = 2;
    private static final int ROUNDS = 5;
    private static final int LARGE_BOARD = 500;
    private static final int BATCH = 100;
    private static final int SENDERS = 3;
    private static final long PAUSE_MILLIS = 100;
    private static final long SETTLE_MILLIS = 1_500;

    private final Gateway gateway;
    private final Path data;
    private final int hints;
    private final int weighedMoves;
    private final int longHistory;
    private final int youngGames;
    private final AtomicInteger labels = new AtomicInteger();

    Games(String url, Path data, boolean quick) throws IOException {
        this.gateway = new Gateway(url, data);
        this.data = data;
        this.hints = quick ? 10 : 60;
        this.weighedMoves = quick ? 30 : 150;
        this.longHistory = quick ? 500 : 5_000;
        this.youngGames = quick ? 3 : 10;
    }

    void print() throws IOException, InterruptedException, SQLException, ExecutionException {
        try (Database database = new Database(data)) {
            System.err.println("Warming up");
            warmUp();
            Table.begin("Games", "What", "Samples", "Median", "95th percentile", "Worst");
            // Hints come first, while the solver has no boards waiting.
            row("A requested hint of tier 3", hintTimes());
            List<Growth> growths = List.of(growth(database, 1), growth(database, LARGE_BOARD));
            growths.forEach(growth -> row("A move on a board of " + growth.board(), growth.millis()));
            history(database);
            Table.begin("Storage for each move", "Board", "Moves", "Live rows", "Files, before any vacuum");
            for (Growth growth : growths) {
                Table.row(
                        growth.board(),
                        Table.whole(weighedMoves),
                        Table.whole((double) growth.rowBytes() / weighedMoves) + " bytes",
                        Table.whole((double) growth.fileBytes() / weighedMoves) + " bytes");
            }
        }
    }

    private void warmUp() throws IOException, InterruptedException {
        JsonNode game = gateway.open("warm-up", 4, 3);
        for (int round = 0; round < hints; round++) {
            for (String type : MOVES) {
                move(game, type);
            }
            gateway.hint(game);
        }
        Thread.sleep(SETTLE_MILLIS);
    }

    /** Follows the hints through one case after another, so that they are asked for at every stage of a game. */
    private List<Double> hintTimes() throws IOException, InterruptedException {
        List<Double> millis = new ArrayList<>();
        for (int number = 0; millis.size() < hints; number++) {
            JsonNode game = gateway.open(SEED + number, 4, 3);
            List<JsonNode> moves;
            do {
                Thread.sleep(PAUSE_MILLIS);
                Gateway.Reply hint = gateway.hint(game);
                millis.add(hint.millis());
                moves = hint.body().at("/details/moves").valueStream().toList();
                send(game, moves);
            } while (!moves.isEmpty() && millis.size() < hints);
        }
        return millis;
    }

    private Growth growth(Database database, int links) throws IOException, InterruptedException, SQLException {
        JsonNode game = gateway.open(SEED, 6, 4);
        List<JsonNode> board = new ArrayList<>();
        int nodes = game.at("/board/nodes").size();
        for (int to = 1; to < nodes; to++) {
            for (int from = 0; from < to && board.size() < links; from++) {
                board.add(link(game, from, to));
            }
        }
        send(game, board);
        long rowBytes = database.rowBytes();
        long fileBytes = database.fileBytes();
        List<Double> millis = new ArrayList<>();
        while (millis.size() < weighedMoves) {
            millis.add(move(game, "link"));
        }
        return new Growth(
                board.size() + (board.size() == 1 ? " link" : " links"),
                millis,
                database.rowBytes() - rowBytes,
                database.fileBytes() - fileBytes);
    }

    /** Young games and the old one take turns, so that both meet the same JIT, caches and load. */
    private void history(Database database) throws IOException, InterruptedException, ExecutionException, SQLException {
        JsonNode old = gateway.open(SEED, 4, 3);
        System.err.println("Making " + Table.whole(longHistory) + " moves");
        age(old);
        // One game's events are sent one at a time, and these were made faster than that.
        System.err.println("Waiting for " + Table.whole((double) database.unsentEvents()) + " events to be sent");
        while (database.unsentEvents() > 0) {
            Thread.sleep(PAUSE_MILLIS);
        }
        Thread.sleep(SETTLE_MILLIS);
        List<List<Double>> early =
                MOVES.stream().<List<Double>>map(type -> new ArrayList<>()).toList();
        List<List<Double>> late =
                MOVES.stream().<List<Double>>map(type -> new ArrayList<>()).toList();
        for (int game = 0; game < youngGames; game++) {
            JsonNode young = gateway.open(SEED, 4, 3);
            for (int state = 0; state < FIRST_STATES; state++) {
                move(young, "link");
            }
            for (int turn = 0; turn < ROUNDS * MOVES.size(); turn++) {
                int type = turn % MOVES.size();
                early.get(type).add(move(young, MOVES.get(type)));
                late.get(type).add(move(old, MOVES.get(type)));
            }
        }
        for (int type = 0; type < MOVES.size(); type++) {
            String what = "`" + MOVES.get(type) + "` at states ";
            row(what + (FIRST_STATES + 1) + " to " + (FIRST_STATES + ROUNDS), early.get(type));
            row(
                    what + Table.whole(longHistory + 1) + " to " + Table.whole(longHistory + youngGames * ROUNDS),
                    late.get(type));
        }
    }

    private void age(JsonNode game) throws InterruptedException, ExecutionException {
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
        try {
            Callable<Double> move = () -> move(game, "link");
            for (int made = 0; made < longHistory; made += BATCH) {
                for (Future<Double> sent : senders.invokeAll(Collections.nCopies(BATCH, move))) {
                    sent.get();
                }
            }
        } finally {
            senders.shutdownNow();
        }
    }

    private void send(JsonNode game, List<JsonNode> moves) throws IOException, InterruptedException {
        for (int first = 0; first < moves.size(); first += BATCH) {
            ObjectNode batch = Json.object().put("type", "batch");
            batch.putArray("moves").addAll(moves.subList(first, Math.min(moves.size(), first + BATCH)));
            gateway.move(game, batch);
        }
    }

    /** A link here relabels the first pair, so that the history grows and the board doesn't. */
    private double move(JsonNode game, String type) throws IOException, InterruptedException {
        return gateway.move(
                        game,
                        type.equals("link") ? link(game, 0, 1) : Json.object().put("type", type))
                .millis();
    }

    private JsonNode link(JsonNode game, int from, int to) {
        JsonNode nodes = game.at("/board/nodes");
        return Json.object()
                .put("type", "link")
                .put("from", nodes.path(from).path("id").asText())
                .put("to", nodes.path(to).path("id").asText())
                .put("label", String.format(Locale.ROOT, "note %05d", labels.incrementAndGet()));
    }

    private static void row(String what, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        Table.row(
                what,
                Table.whole(sorted.size()),
                Table.rank(sorted, 50),
                Table.rank(sorted, 95),
                Table.rank(sorted, 100));
    }

    private record Growth(String board, List<Double> millis, long rowBytes, long fileBytes) {}
}
