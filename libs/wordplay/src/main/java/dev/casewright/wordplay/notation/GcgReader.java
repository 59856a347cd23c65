package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.input.Sha256;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one GCG text, replaying the game as it goes. */
final class GcgReader {
    private static final int MOST_EVENTS = 1_000;
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_EVENT = 500;
    private static final int ID_BYTES = 10;
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\t]]");
    private static final Pattern EVENT = Pattern.compile("(?s)>(\\S+:(?=\\s)|[^:]+:)(.*)");
    private static final Pattern SCORED = Pattern.compile("\\h[+-]\\d{1,5}\\h+-?\\d{1,5}(\\h|$)");
    private static final Pattern PRAGMA = Pattern.compile("(?s)#([\\w-]*+)\\h*+(.*)");

    private final Replay replay = new Replay();
    private final Seats seats = new Seats();
    private final Map<Integer, List<String>> notes = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    // The racks given since the last event, by seat.
    private final Map<Integer, LastRack> lastRacks = new HashMap<>();
    private String title = "";
    private String description = "";
    private String lexicon = "";
    private Prose prose = Prose.NONE;
    private int lineNumber;

    /** With no {@code id}, the game's moves make one. */
    GameLog read(String text, @Nullable String id) {
        text.lines().forEach(line -> {
            lineNumber++;
            // A file from DOS may end with Ctrl-Z.
            String bare = CONTROLS.matcher(line.replace('\u001a', ' ').strip()).replaceAll("\uFFFD");
            atLine(lineNumber, () -> readLine(bare));
        });
        if (seats.isEmpty()) {
            throw new BadInputException("", "there is no game here; GCG begins with #player1 and #player2");
        }
        breakOff();
        return new GameLog(
                id == null ? idFromMoves() : id,
                seats.both(),
                lexicon,
                replay,
                new Commentary(title, description, notes),
                warnings);
    }

    private void readLine(String line) {
        Matcher pragma = PRAGMA.matcher(line);
        if (line.isEmpty()) {
            return;
        }
        if (pragma.matches()) {
            if (!readPragma(pragma.group(1).toLowerCase(Locale.ROOT), pragma.group(2)) && prose == Prose.NOTE) {
                note(line);
            }
        } else if (isEvent(line)) {
            readEvent(line);
        } else if (prose == Prose.NOTE) {
            note(line);
        } else if (prose == Prose.NONE) {
            throw new BadInputException(
                    "",
                    line.startsWith("<")
                            ? "this is a web page or XML, not GCG; save the game's .gcg file itself"
                            : Names.quote(line) + " is neither a pragma (#), an event (>) nor part of a #note");
        }
    }

    // A note may have a line that starts with ">", but a damaged move must not vanish into one.
    private boolean isEvent(String line) {
        if (prose == Prose.NONE) {
            return line.startsWith(">");
        }
        int colon = line.indexOf(':');
        boolean marked = line.startsWith(">");
        boolean named = colon > 0 && colon <= LONGEST_NAME && seats.find(line.substring(marked ? 1 : 0, colon)) >= 0;
        boolean scored = line.length() <= LONGEST_EVENT && SCORED.matcher(line).find();
        return marked ? named || scored : named && scored;
    }

    private void readEvent(String line) {
        if (line.length() > LONGEST_EVENT) {
            throw new BadInputException("", "too long; the limit for an event is " + LONGEST_EVENT + " characters");
        }
        if (replay.eventCount() >= MOST_EVENTS) {
            throw new BadInputException("", "too many events; the limit for a game is " + MOST_EVENTS);
        }
        Matcher parts = EVENT.matcher(line);
        if (!parts.matches()) {
            throw new BadInputException("", "an event begins with >, the player's nickname and a colon");
        }
        int seat = seats.seatOf(parts.group(1).substring(0, parts.group(1).length() - 1));
        Event event = EventText.read(seat, parts.group(2), replay);
        Audit.check(event, replay).forEach(doubt -> warnings.add("line " + lineNumber + ": " + doubt));
        if (event.deed().isTurn() && replay.isOutOfTurn(seat)) {
            int other = 1 - seat;
            replay.add(new Event(other, Rack.EMPTY, new Deed.Move(new Play.Pass()), 0, replay.total(other)));
        }
        replay.add(event);
        lastRacks.clear();
        prose = Prose.NONE;
    }

    /** False if it is one that means nothing here. */
    private boolean readPragma(String name, String text) {
        Prose before = prose;
        prose = Prose.NONE;
        switch (name) {
            case "player1", "player2" -> seats.declare(name.endsWith("1") ? 0 : 1, limited(text));
            case "player3", "player4" -> throw new BadInputException("", "only games of two players are supported");
            case "title" -> title = heading(text);
            case "description" -> description = heading(text);
            case "note" -> note(text);
            case "lexicon" -> {
                lexicon = limited(Names.tidy(text));
                StandardGame.checkLexicon(lexicon);
            }
            case "rack1", "rack2" -> lastRack(name.endsWith("1") ? 0 : 1, text);
            case "incomplete" -> {
                // Some writers follow it with the rack, and people with a remark.
                if (text.matches("[A-Z?]{1,7}")) {
                    lastRack(replay.onTurn(), text);
                }
            }
            case "game-type" -> StandardGame.checkVariant(text);
            case "board-layout", "game-board" -> StandardGame.checkBoard(text);
            case "tile-distribution", "tile-set" -> StandardGame.checkTileSet(text);
            case "tile" -> throw StandardGame.otherAlphabet(text.split("\\s", 2)[0]);
            default -> {
                prose = before;
                return false;
            }
        }
        return true;
    }

    private String heading(String text) {
        prose = Prose.HEADING;
        return text;
    }

    private void note(String line) {
        prose = Prose.NOTE;
        if (!line.isEmpty()) {
            notes.computeIfAbsent(replay.eventCount(), after -> new ArrayList<>())
                    .add(line);
        }
    }

    private void lastRack(int seat, String text) {
        Rack rack = EventText.rack(text);
        if (!rack.isEmpty()) {
            lastRacks.put(seat, new LastRack(rack, lineNumber));
        }
    }

    private void breakOff() {
        // Before any move, it is the rack that shows who starts.
        int seat = !replay.hasBegun() && !lastRacks.containsKey(0) ? 1 : replay.onTurn();
        LastRack last = lastRacks.get(seat);
        if (last != null && !replay.isOver()) {
            atLine(
                    last.line(),
                    () -> StandardGame.checkCounts(replay.board().tiles().plus(last.rack())));
            replay.breakOff(seat, last.rack());
        }
    }

    // Names and notes are left out, since they are all that an encoding or an annotator changes.
    private String idFromMoves() {
        List<Event> events = replay.events();
        StringBuilder moves = new StringBuilder();
        for (Event event : events) {
            moves.append(event.player() == events.get(0).player() ? '>' : '<').append(EventText.write(event));
        }
        Turn open = replay.openTurn();
        if (open != null) {
            moves.append('#').append(open.position().rack());
        }
        return "gcg-" + Sha256.hex(moves.toString(), ID_BYTES);
    }

    private static String limited(String name) {
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException("", "too long; the limit for a name is " + LONGEST_NAME + " characters");
        }
        return name;
    }

    private static void atLine(int number, Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            throw new BadInputException("line " + number, e.reason());
        }
    }

    /** What a line with no mark of its own would continue. */
    private enum Prose {
        NONE,
        HEADING,
        NOTE
    }

    private record LastRack(Rack rack, int line) {}
}
