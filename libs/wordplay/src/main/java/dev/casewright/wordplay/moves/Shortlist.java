package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Play.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the plays that a question needs, and tells the search which others it need not look for. */
final class Shortlist {
    private final int size;
    private final boolean surveying;
    private final List<Scored> kept = new ArrayList<>();
    private int equityFloor = Integer.MIN_VALUE;
    private int scoreFloor;
    private int bingosWanted;
    private @Nullable Scored topScoring;

    private Shortlist(int size, boolean surveying) {
        this.size = size;
        this.surveying = surveying;
        scoreFloor = surveying ? 0 : Integer.MAX_VALUE;
        bingosWanted = surveying ? Survey.MOST_BINGOS : 0;
    }

    static Shortlist ofBest(int size) {
        return new Shortlist(size, false);
    }

    /** The best two plays, the two highest scores, and the first bingos. */
    static Shortlist forSurvey() {
        return new Shortlist(2, true);
    }

    /** Whether a play could matter, given bounds on its score and its leave. One that ties could, by its order. */
    boolean wants(int score, int leave, boolean bingo) {
        return score * Leaves.UNIT + leave >= equityFloor || score >= scoreFloor || (bingo && bingosWanted > 0);
    }

    void add(Scored play) {
        if (surveying) {
            note(play);
        }
        kept.add(play);
        // Cutting back only when the list has doubled keeps the cost of sorting low for a list of any size.
        if (kept.size() / 2 >= size || (kept.size() == size && equityFloor == Integer.MIN_VALUE)) {
            equityFloor = (int) (plays().get(size - 1).equity() * Leaves.UNIT);
        }
    }

    /** Leaves {@code scoreFloor} at the second highest score. */
    private void note(Scored play) {
        if (play.play() instanceof Placement placement && placement.isBingo()) {
            bingosWanted = Math.max(0, bingosWanted - 1);
        }
        Scored top = topScoring;
        if (top != null) {
            scoreFloor = Math.max(scoreFloor, Math.min(top.score(), play.score()));
        }
        if (top == null
                || play.score() > top.score()
                || (play.score() == top.score() && Scored.BEST_FIRST.compare(play, top) < 0)) {
            topScoring = play;
        }
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    /** The best plays so far, best first. */
    List<Scored> plays() {
        kept.sort(Scored.BEST_FIRST);
        if (kept.size() > size) {
            kept.subList(size, kept.size()).clear();
        }
        return kept;
    }

    Survey survey() {
        List<Scored> plays = plays();
        Scored best = plays.get(0);
        Scored top = topScoring == null ? best : topScoring;
        return new Survey(
                best,
                plays.size() > 1 ? plays.get(1) : null,
                top,
                top.equals(best) ? scoreFloor : top.score(),
                Survey.MOST_BINGOS - bingosWanted);
    }
}
