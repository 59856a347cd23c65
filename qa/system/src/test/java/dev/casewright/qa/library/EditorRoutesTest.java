package dev.casewright.qa.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A route counts as an editor's unless it is named here, so a new one can't be left open by oversight. */
@ExtendWith(SharedStack.class)
class EditorRoutesTest {

    private static final Pattern FOR_PLAYERS =
            Pattern.compile("/v1/(guests|themes|dailies.*|games(?!/\\{id}/record).*)");

    @Test
    void nobodyButAnEditorGetsPastAnyOfThem(RunningStack stack) {
        List<String> routes = new ArrayList<>();
        Description.of(stack).document().path("paths").forEachEntry((path, methods) -> {
            if (!FOR_PLAYERS.matcher(path).matches()) {
                methods.forEachEntry((method, operation) -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path));
            }
        });
        Player guest = Player.guest(stack);
        Player backend = Player.ofBackend(stack, stack.serviceToken(), "prowler");
        Player stranger = new Player(stack, "");

        assertThat(routes)
                .contains("POST /v1/solve", "POST /v1/jobs", "PUT /v1/calendars/{kind}", "GET /v1/library/export");
        for (String route : routes) {
            call(guest, route).problem(403, "forbidden");
            call(backend, route).problem(403, "forbidden");
            call(stranger, route).problem(401, "no-token");
        }
    }

    private static Answer call(Player caller, String route) {
        String[] parts =
                route.replace("{kind}", "case").replaceAll("\\{[^}]+}", "x").split(" ", -1);
        return caller.send(parts[0], parts[1], parts[0].startsWith("P") ? "{}" : "");
    }
}
