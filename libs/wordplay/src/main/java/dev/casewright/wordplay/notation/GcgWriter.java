package dev.casewright.wordplay.notation;

import java.util.List;

/** Writes a game as GCG, to be saved as UTF-8. */
final class GcgWriter {
    private final GameLog game;
    private final StringBuilder text = new StringBuilder();

    GcgWriter(GameLog game) {
        this.game = game;
        pragma("character-encoding", "UTF-8");
        for (int seat = 0; seat < 2; seat++) {
            pragma(
                    "player" + (seat + 1),
                    nickname(seat) + " " + game.players().get(seat).name());
        }
        pragma("lexicon", game.lexicon());
    }

    String whole() {
        pragma("title", game.commentary().title());
        pragma("description", game.commentary().description());
        pragma("id", "dev.casewright " + game.id());
        note(0);
        for (int i = 0; i < game.events().size(); i++) {
            event(game.events().get(i));
            note(i + 1);
        }
        game.openTurn().ifPresent(turn -> rack(game.nextPlayer(), turn));
        return text.toString();
    }

    String before(Turn turn) {
        int seat = game.nextPlayer();
        int number = 0;
        for (Event event : game.events()) {
            if (event.deed().isTurn() && ++number == turn.number()) {
                seat = event.player();
                break;
            }
            event(event);
        }
        rack(seat, turn);
        return text.toString();
    }

    private void event(Event event) {
        text.append('>')
                .append(nickname(event.player()))
                .append(": ")
                .append(EventText.write(event))
                .append('\n');
    }

    private void rack(int seat, Turn turn) {
        pragma("rack" + (seat + 1), turn.position().rack().toString());
    }

    private void note(int eventsBefore) {
        boolean begun = false;
        for (String line : game.commentary().notes().getOrDefault(eventsBefore, List.of())) {
            // A line that could pass for a pragma or an event gets a pragma of its own.
            boolean plain = begun && !line.startsWith("#") && !line.startsWith(">") && !line.contains(":");
            text.append(plain ? "" : "#note ").append(line).append('\n');
            begun = true;
        }
    }

    private void pragma(String name, String value) {
        if (!value.isEmpty()) {
            text.append('#')
                    .append(name)
                    .append(' ')
                    .append(value.replace('\n', ' ').replace('\r', ' '))
                    .append('\n');
        }
    }

    private String nickname(int seat) {
        return game.players().get(seat).nickname();
    }
}
