package atomicfile

import (
	"io/fs"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// createPrivate is a [creator] whose files only the current user can read. Windows ignores a file's mode, so the file
// needs an ACL of its own.
func createPrivate(name string) (*os.File, error) {
	handle, err := createPrivateHandle(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return os.NewFile(uintptr(handle), name), nil
}

func createPrivateHandle(name string) (windows.Handle, error) {
	path, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return 0, err
	}
	token, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return 0, err
	}
	// This ACL inherits nothing from the folder (P), and allows (A) full access (FA) to one user.
	descriptor, err := windows.SecurityDescriptorFromString("D:P(A;;FA;;;" + token.User.Sid.String() + ")")
	if err != nil {
		return 0, err
	}
	security := windows.SecurityAttributes{SecurityDescriptor: descriptor}
	security.Length = uint32(unsafe.Sizeof(security))
	return windows.CreateFile(path, windows.GENERIC_WRITE, windows.FILE_SHARE_READ, &security,
		windows.CREATE_NEW, windows.FILE_ATTRIBUTE_NORMAL, 0)
}
