#include "web_request.h"

#include "alloc.h"
#include "json.h"
#include "languages.h"

web_content *web_content_create(const char *type, buffer bytes) {
    web_content *made = alloc_zeroed(1, sizeof *made);
    atomic_init(&made->references, 1);
    made->type = type;
    made->bytes = bytes;
    return made;
}

web_content *web_content_retain(web_content *shared) {
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void web_content_release(web_content *shared) {
    if (shared && atomic_fetch_sub(&shared->references, 1) == 1) {
        buffer_free(&shared->bytes);
        free(shared);
    }
}

const language *web_use_language(const web_request *asked) {
    const language *best = asked->languages ? languages_best(asked->languages) : NULL;
    return language_use_here(best ? best : language_current());
}

void web_answer_json(web_request *asked, int status, cJSON *reply) {
    asked->answer(asked, status, web_content_create(JSON_TYPE, json_finish(reply)));
}

void web_refuse(web_request *asked, int status, const char *sentence) {
    cJSON *refusal = json_object();
    const language *before = web_use_language(asked);
    json_text(refusal, "error", tr(sentence));
    language_use_here(before);
    web_answer_json(asked, status, refusal);
}

void web_refuse_as_unknown(web_request *asked) {
    web_refuse(asked, WEB_NOT_FOUND, TR_LATER("There is no game at this link. Ask for a new one."));
}
