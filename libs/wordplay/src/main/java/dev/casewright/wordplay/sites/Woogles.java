package dev.casewright.wordplay.sites;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.input.JsonText;
import dev.casewright.input.Names;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.regex.Pattern;

final class Woogles implements Site {
    private static final String PATH = "api/game_service.GameMetadataService/GetGCG";
    private static final Pattern ID = Pattern.compile("([A-Za-z0-9]{1,40})");
    private static final Pattern PAGE = Pattern.compile(
            "(?i)(?:https?://)?(?:www\\.)?woogles\\.io/(?:game|anno|editor)/([A-Z0-9]{1,40})/?(?:[?#].*)?");
    // The site answers 400 for a game that it lacks, in its database's words.
    private static final Pattern NOT_FOUND = Pattern.compile("(?i)not found|no rows|does not exist");

    private final URI base;
    private final Visitor visitor;

    Woogles(URI base, Patience patience) {
        this.base = base;
        this.visitor = new Visitor("Woogles", patience);
    }

    @Override
    public String idOf(String idOrAddress) {
        return Addresses.id(
                idOrAddress, "a Woogles game; give its id of letters and digits, or its page's address", ID, PAGE);
    }

    @Override
    public GameLog fetch(String idOrAddress) {
        String id = idOf(idOrAddress);
        Reply reply = visitor.ask(HttpRequest.newBuilder(base.resolve(PATH))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        Json.object().put("gameId", id).toString())));
        JsonNode json = jsonOf(reply);
        if (reply.status() / 100 == 4 && json.path("message").isTextual()) {
            String message = json.path("message").textValue();
            throw reply.status() == 404 || NOT_FOUND.matcher(message).find()
                    ? visitor.missing()
                    : visitor.fault("refused to give the game: " + Names.quote(message));
        }
        visitor.requireGame(reply);
        if (!json.path("gcg").isTextual() || json.path("gcg").textValue().isBlank()) {
            throw visitor.fault("sent an answer with no game in it");
        }
        return Gcg.read(json.path("gcg").textValue(), "woogles-" + id);
    }

    private static JsonNode jsonOf(Reply reply) {
        try {
            return JsonText.parse(reply.text());
        } catch (BadInputException e) {
            return Json.object();
        }
    }
}
