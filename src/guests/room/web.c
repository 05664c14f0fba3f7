#include "web.h"

#include "alloc.h"
#include "json.h"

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

void web_refuse(web_request *asked, int status, const char *sentence) {
    cJSON *refusal = json_object();
    json_text(refusal, "error", sentence);
    asked->answer(asked, status, web_content_create(JSON_TYPE, json_finish(refusal)));
}

void web_refuse_as_unknown(web_request *asked) {
    web_refuse(asked, WEB_NOT_FOUND, tr("There is no game at this link. Ask for a new one."));
}
