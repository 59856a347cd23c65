package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Pass;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.words.WordGraph;
import java.util.List;

/** A game of wordplay at one moment. Only a ruling and the debrief need the word list. */
final class WordplayMatch implements Match {
    private static final String ACT = "play";

    private final Problem problem;
    private final Position position;
    private final Commentary commentary;
    private final Ledger ledger;

    WordplayMatch(Problem problem, Ledger ledger) {
        this.problem = problem;
        this.position = problem.position();
        this.commentary = new Commentary(position);
        this.ledger = ledger;
    }

    // Each part is written from its type, so that nothing else in the stored record can ride along.
    @Override
    public ObjectNode view(boolean over) {
        ObjectNode view = ledger.allowances();
        view.set("story", commentary.story());
        ObjectNode puzzle = view.putObject("puzzle");
        position.board().rows().forEach(puzzle.putArray("rows")::add);
        puzzle.put("rack", position.rack().toString())
                .put("score", position.score())
                .put("opponentScore", position.opponentScore())
                .put("unseen", position.unseen().toString())
                .put("bag", position.bagSize());
        ledger.attempts().stream().map(commentary::toJson).forEach(view.putArray("tries")::add);
        if (over) {
            view.set(
                    "answer",
                    commentary
                            .toJson(best())
                            .put("rack", position.rack().toString())
                            .put("grade", problem.grade()));
        }
        return view;
    }

    @Override
    public ObjectNode debrief(Tally tally) {
        return new Debrief(commentary, best(), problem.ranking(), ledger).toJson(tally);
    }

    @Override
    public Edit move(Field move) {
        throw new RefusedException(
                "no-moves", "A game of wordplay takes no moves. Send a whole play as the act \"play\".");
    }

    @Override
    public Ruling act(String act, Field request) {
        if (!act.equals(ACT)) {
            throw new RefusedException(
                    "unknown-act", "A game of wordplay has no act " + Names.quote(act) + "; its only one is \"play\".");
        }
        Play play = PlayRequest.read(request, position);
        if (ledger.attempts().stream().anyMatch(earlier -> earlier.play().is(play, position.board()))) {
            throw new RefusedException("already-tried", "You have tried that play already. This cost nothing.");
        }
        Attempt attempt = judge(play);
        Ledger after = ledger.after(attempt);
        ObjectNode reply = Json.object().put("act", ACT).setAll(commentary.toJson(attempt));
        return new Ruling(Edit.NONE, Json.tree(after), after.outcome(), reply.setAll(after.allowances()), true);
    }

    @Override
    public JsonNode position() {
        return Json.tree(new Situation(
                position.board().rows(),
                position.rack().toString(),
                problem.reference(),
                Written.of(problem.answer()),
                ledger.attempts()));
    }

    private Attempt judge(Play play) {
        WordGraph listed = problem.lexicon().get().all();
        List<String> unlisted = position.board().spellings(play).stream()
                .filter(word -> !listed.contains(word))
                .distinct()
                .toList();
        if (!unlisted.isEmpty()) {
            return Attempt.slip(play, unlisted);
        }
        Ranking ranking = problem.ranking();
        if (play instanceof Pass && !(ranking.top().get(0).play() instanceof Pass)) {
            throw PlayRequest.illegal("a pass counts only where no tile can be laid or exchanged");
        }
        Scored scored = commentary.valued(play);
        return new Attempt(
                Written.of(play), unlisted, ranking.rankOf(scored), ranking.size(), scored.equity() >= best().equity());
    }

    /** Valued afresh like any try, so that it ties with itself whatever the record says of it. */
    private Scored best() {
        return commentary.valued(problem.answer());
    }
}
