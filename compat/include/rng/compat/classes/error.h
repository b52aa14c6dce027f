/* The exception of rocrand.hpp and hiprand.hpp. Each includes the files of this folder inside its
 * own namespace, where RNGI_NAMED(rocrand, hiprand) chooses between two names. */

#define RNGI_CONSTANT(name) RNGI_NAMED(ROCRAND_##name, HIPRAND_##name)

class error : public std::exception
{
public:
    typedef RNGI_NAMED(rocrand_status, hiprandStatus_t) error_type;

    error(error_type status) noexcept : code(status), text(to_string(status)) {}

    error_type error_code() const noexcept { return code; }
    std::string error_string() const noexcept { return text; }
    const char *what() const noexcept override { return text.c_str(); }

    static std::string to_string(error_type status)
    {
        switch (static_cast<int>(status)) {
        case RNGI_CONSTANT(STATUS_SUCCESS):
            return "no error";
        case RNGI_NAMED(ROCRAND_STATUS_NOT_CREATED, HIPRAND_STATUS_NOT_INITIALIZED):
            return "the generator is null";
        case RNGI_CONSTANT(STATUS_ALLOCATION_FAILED):
            return "there is not enough memory";
        case RNGI_CONSTANT(STATUS_TYPE_ERROR):
            return "this kind of generator does not exist, or does not take this call";
        case RNGI_CONSTANT(STATUS_OUT_OF_RANGE):
            return "an argument is out of range";
        case RNGI_CONSTANT(STATUS_LENGTH_NOT_MULTIPLE):
            return "the count is not a multiple of the dimensions, or of the values in a pair";
        case RNGI_CONSTANT(STATUS_LAUNCH_FAILURE):
            return "a kernel could not be launched";
        case 203: /* on cuRAND's streams */
        case RNGI_CONSTANT(STATUS_INTERNAL_ERROR):
            return "no GPU can be used, or its runtime failed";
        case 1000: /* hipRAND's NOT_IMPLEMENTED */
            return "cuRAND's streams have no such call";
        default:
            return "status " + std::to_string(static_cast<int>(status));
        }
    }

    friend bool operator==(const error &a, const error &b) { return a.code == b.code; }
    friend bool operator!=(const error &a, const error &b) { return a.code != b.code; }

private:
    error_type code;
    std::string text;
};

namespace rngi_detail
{

inline void check(error::error_type status)
{
    if (status != 0)
        throw error(status);
}

} // namespace rngi_detail

inline int version()
{
    int number = 0;
    rngi_detail::check(RNGI_NAMED(rocrand_get_version, hiprandGetVersion)(&number));
    return number;
}
