package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.cases.CaseDialogue;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code play} for a case. */
public final class PlayCase implements Host {
    @Option(names = "--guided", description = "A mark that the open clues don't prove is refused.")
    boolean guided;

    @Mixin
    CaseFlags flags = new CaseFlags();

    private @Nullable Workshop workshop;

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public List<String> optionsOfPlay() {
        return List.of("--guided", "--no-model");
    }

    @Override
    public void check(Field entry) {
        if (!entry.get("story").isPresent()) {
            throw entry.bad("this is a bare puzzle, with no story or files to play; make a case with"
                    + " generate case --json, without --no-story");
        }
    }

    @Override
    public PuzzleRecord draw(String seed, Terminal terminal) {
        try {
            Workshop shop = workshop(terminal);
            ObjectNode request = shop.options().deepCopy();
            JsonNode options = Roles.load(Referee.class)
                    .of(kind())
                    .setUp(Field.root(guided ? request.put("guided", true) : request))
                    .options();
            CasePress press = new CasePress(options, seed, shop.studio());
            shop.announce();
            PuzzleRecord record = press.first();
            shop.report();
            return record;
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
    }

    @Override
    public Game begin(PuzzleRecord record, Terminal terminal) {
        try {
            return new Game(
                    record,
                    Json.object().put("guided", guided),
                    workshop(terminal).studio());
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
    }

    @Override
    public Dialogue dialogue(Game game) {
        return new CaseDialogue(game);
    }

    @Override
    public void end() {
        Objects.requireNonNull(workshop).report();
    }

    @Override
    public boolean isRepeatable() {
        return !Objects.requireNonNull(workshop).isFreeText();
    }

    private Workshop workshop(Terminal terminal) {
        if (workshop == null) {
            workshop = new Workshop(flags, terminal);
        }
        return workshop;
    }
}
