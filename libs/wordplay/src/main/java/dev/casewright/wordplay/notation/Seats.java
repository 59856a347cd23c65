package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The players of a GCG file, as its pragmas declare them. */
final class Seats {
    private final @Nullable Player[] players = new Player[2];

    /** {@code text} is a nickname, and maybe a full name after it. */
    void declare(int seat, String text) {
        if (players[seat] != null) {
            throw new BadInputException("", "#player" + (seat + 1) + " is given twice; a file holds one game");
        }
        // A no-break space may be half of a letter in undeclared UTF-8, so it ends a nickname only if nothing else
        // does.
        String[] words = text.split(text.contains(" ") ? "\\s+" : "\\h+", 2);
        if (words[0].isEmpty()) {
            throw new BadInputException("", "#player" + (seat + 1) + " needs a nickname");
        }
        Player other = players[1 - seat];
        if (other != null && other.nickname().equals(words[0])) {
            throw new BadInputException("", "both players have the nickname " + Names.quote(words[0]));
        }
        players[seat] = new Player(words[0], Names.tidy(words[words.length - 1]));
    }

    List<Player> both() {
        return List.of(at(0), at(1));
    }

    boolean isEmpty() {
        return players[0] == null && players[1] == null;
    }

    /** The seat of whoever an event names, or -1. */
    int find(String nickname) {
        return players[0] == null || players[1] == null ? -1 : Names.indexOf(nickname, nicknames());
    }

    int seatOf(String nickname) {
        int seat = Names.indexOf(nickname, nicknames());
        if (seat < 0) {
            throw new BadInputException(
                    "", "no player is called " + Names.quote(nickname) + "; " + Names.advice(nickname, nicknames()));
        }
        return seat;
    }

    private List<String> nicknames() {
        return both().stream().map(Player::nickname).toList();
    }

    private Player at(int seat) {
        Player player = players[seat];
        if (player == null) {
            throw new BadInputException(
                    "", "the line \"#player" + (seat + 1) + " NICKNAME NAME\" is missing; it goes before the moves");
        }
        return player;
    }
}
