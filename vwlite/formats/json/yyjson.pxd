# The part of the C library yyjson that vwlite uses. Only `document.py` is linked with it; the rest is inline.
# Each question about a value can be asked of NULL too.

from vwlite.core.machine cimport Bytes, Literal, f64, i64, u32, u64
from vwlite.formats.pieces cimport Text

cdef extern from "yyjson.h" nogil:
    ctypedef struct Tree "yyjson_doc":
        pass
    ctypedef struct Node "yyjson_val":
        pass
    ctypedef struct Allocator "yyjson_alc":
        pass
    ctypedef struct Members "yyjson_obj_iter":
        pass
    ctypedef struct Items "yyjson_arr_iter":
        pass
    ctypedef struct ReadError "yyjson_read_err":
        Literal msg
        u64 pos

ctypedef Tree* Document
ctypedef Node* Value
ctypedef Allocator* Allocators
ctypedef Members* MemberCursor
ctypedef Items* ItemCursor
ctypedef ReadError* ReadErrors

cdef extern from "yyjson.h" nogil:
    const u32 ALLOW_INF_AND_NAN "YYJSON_READ_ALLOW_INF_AND_NAN"
    const u32 ALLOW_INVALID_UNICODE "YYJSON_READ_ALLOW_INVALID_UNICODE"

    u64 memory_needed "yyjson_read_max_memory_usage"(u64 length, u32 flags)
    bint use_pool "yyjson_alc_pool_init"(Allocators allocator, void* pool, u64 size)
    Document read_tree "yyjson_read_opts"(char* text, u64 length, u32 flags, Allocators allocator, ReadErrors error)
    Value root_of "yyjson_doc_get_root"(Document document)

    bint is_null "yyjson_is_null"(Value value)
    bint is_true "yyjson_is_true"(Value value)
    bint is_number "yyjson_is_num"(Value value)
    bint is_whole "yyjson_is_int"(Value value)
    bint is_unsigned "yyjson_is_uint"(Value value)
    bint is_string "yyjson_is_str"(Value value)
    bint is_array "yyjson_is_arr"(Value value)
    bint is_object "yyjson_is_obj"(Value value)
    f64 number_of "yyjson_get_num"(Value value)
    i64 whole_of "yyjson_get_sint"(Value value)
    Literal bytes_of "yyjson_get_str"(Value value)
    u64 length_of "yyjson_get_len"(Value value)

    Members members_of "yyjson_obj_iter_with"(Value value)
    Value next_key "yyjson_obj_iter_next"(MemberCursor members)
    Value value_at "yyjson_obj_iter_get_val"(Value key)
    Items items_of "yyjson_arr_iter_with"(Value value)
    Value next_item "yyjson_arr_iter_next"(ItemCursor items)

cdef inline Text text_of(Value string) noexcept nogil:
    return Text(start=<Bytes>bytes_of(string), length=length_of(string))
