package dev.casewright.wordplay.sim;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.puzzle.PlayTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A ranking as a table for the terminal. */
final class RankingText {
    private final Ranking ranking;
    private final Candidate leader;

    private RankingText(Ranking ranking) {
        this.ranking = ranking;
        this.leader = ranking.candidates().get(0);
    }

    static String of(Ranking ranking) {
        if (ranking.trials() == 0) {
            return "Stopped before the first deal.";
        }
        RankingText text = new RankingText(ranking);
        return String.join("\n\n", text.method(), text.table(), text.key());
    }

    private String method() {
        if (ranking.position().bagSize() == 0) {
            return "The bag is empty, so the opponent's rack is known. Each play was followed to\n"
                    + "the end of the game, both sides playing by equity, which may miss a better line.";
        }
        String stopped = ranking.trials() < ranking.planned() ? "Stopped early. " : "";
        String deals = ranking.trials() == 1 ? "deal" : ranking.trials() + " deals";
        return stopped + "Each play met the same " + deals + " of the unseen tiles, and was\nfollowed "
                + (ranking.toTheEnd() ? "to the end of the game." : "through the opponent's reply and your next play.");
    }

    private String key() {
        return (ranking.toTheEnd()
                        ? "Gain is the change in spread by the end, and Wins counts a draw as half."
                        : "Gain is Score - Reply + Next, plus your last leave less the opponent's.")
                + (ranking.trials() > 1 ? "\nBehind is the gap to the first play's gain, with its 95% interval." : "");
    }

    private String table() {
        List<List<String>> columns = new ArrayList<>();
        columns.add(column("", false, one -> ranking.candidates().indexOf(one) + 1 + "."));
        columns.add(column("Play", true, one -> name(one.play().play())));
        columns.add(column("Leave", true, one -> leave(one.play())));
        columns.add(column("Score", false, one -> Integer.toString(one.play().score())));
        columns.add(column("Equity", false, one -> decimal(one.play().equity())));
        if (ranking.toTheEnd()) {
            columns.add(column("Wins", false, one -> Math.round(100 * one.mean(Trial::win)) + "%"));
        } else {
            columns.add(column("Reply", false, one -> decimal(one.mean(Trial::reply))));
            columns.add(column("Next", false, one -> decimal(one.mean(Trial::next))));
        }
        columns.add(column("Gain", false, one -> decimal(one.gain())));
        columns.add(column("Behind", false, this::behind));
        List<String> lines = new ArrayList<>();
        for (int line = 0; line <= ranking.candidates().size(); line++) {
            int row = line;
            lines.add(columns.stream()
                    .map(column -> column.get(row))
                    .collect(Collectors.joining("  "))
                    .stripTrailing());
        }
        return String.join("\n", lines);
    }

    private List<String> column(String heading, boolean left, Function<Candidate, String> cell) {
        List<String> cells = Stream.concat(
                        Stream.of(heading), ranking.candidates().stream().map(cell))
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        return cells.stream()
                .map(text -> String.format(Locale.ROOT, "%" + (left ? "-" : "") + width + "s", text))
                .toList();
    }

    private String behind(Candidate candidate) {
        if (candidate.equityRank() == leader.equityRank()) {
            return "";
        }
        String gap = decimal(leader.gain() - candidate.gain());
        return ranking.trials() > 1 ? gap + " ± " + decimal(candidate.gapError(leader)) : gap;
    }

    private String leave(Scored play) {
        return ranking.position().rack().minus(play.play().used()).toString();
    }

    private String name(Play play) {
        return PlayTable.named(ranking.position().board(), play);
    }

    private static String decimal(double number) {
        return String.format(Locale.ROOT, "%.1f", number).replace("-0.0", "0.0");
    }
}
